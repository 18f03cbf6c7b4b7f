# A modem that was reset has forgotten how often to measure its signal, and perhaps its bands.
[ "$ACTION" != ifup ] || /usr/libexec/rpcd/console-modem connected "$INTERFACE"
