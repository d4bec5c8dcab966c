# Forward secrecy needs each link secret gone once it has been used.
PBC_SCHEME_KEEPS_SECRETS :=
PBC_SCHEME_PREPARES = $(PBC_ECC_PREPARES)
# The first macro is for applications.
PBC_SCHEME_CPPFLAGS := -DPBC_KEYING_ECMQV -DPBC_CONF_FETCH_AHEAD=$(strip $(PBC_FETCH_AHEAD))
