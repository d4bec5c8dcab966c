# Forward secrecy needs each link secret gone once it has been used.
PBC_SCHEME_KEEPS_SECRETS :=
PBC_SCHEME_PREPARES = $(PBC_ECC_PREPARES)
# It links the table of the ECC curve's generator, which a board may move out of the code's way.
PBC_SCHEME_USES_COMB := yes
# The first macro is for applications.
PBC_SCHEME_CPPFLAGS := -DPBC_KEYING_ECMQV -DPBC_CONF_FETCH_AHEAD=$(strip $(PBC_FETCH_AHEAD))
