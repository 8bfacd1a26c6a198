package host

// The tests shorten these.
var HandshakeTimeout, ManifestTimeout = &handshakeTimeout, &manifestTimeout
