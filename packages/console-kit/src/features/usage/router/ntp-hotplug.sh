# A time server has answered, so the data plan may believe the clock.
[ "$ACTION" != stratum ] || /usr/libexec/console-usage clock-is-set
