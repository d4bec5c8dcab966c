# The pair secret of two identities never changes, so it may be cached in flash.
PBC_SCHEME_KEEPS_SECRETS := yes
PBC_SCHEME_PREPARES = $(PBC_PAIRING_PREPARES)
PBC_SCHEME_CPPFLAGS :=
