# The pair secret of two identities never changes, so it may be cached in flash.
PBC_SCHEME_KEEPS_SECRETS := yes
PBC_SCHEME_PREPARES = $(PBC_PAIRING_PREPARES)
PBC_SCHEME_CPPFLAGS :=
# It needs no message either, so it gives keys with peers at any distance: see core/pbc-peer.h.
PBC_SCHEME_HAS_PEER_KEYS := yes
