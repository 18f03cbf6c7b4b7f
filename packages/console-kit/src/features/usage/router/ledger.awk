# Reads the ledger, adds what vnstat has counted since, and prints one `output`:
#
#   ledger   the new ledger
#   report   JSON for the console
#   verdict  "DEVICE BYTES_LEFT", or nothing while no cut-off is asked for
#
# Times are the router's local time, reckoned as if it were UTC, so that every day has 24 hours. The ledger's lines:
#
#   at SECONDS                         when it was last booked
#   mark HOUR PERCENT                  moves once an hour, and with each percent of the allowance
#   device UPLINK DEVICE
#   seen DEVICE RECEIVED SENT          vnstat's totals at that time
#   hour|day UPLINK NUMBER DOWN UP     numbered from 1970

BEGIN {
	HOUR = 3600
	DAY = 86400
	GIGABYTE = 1073741824
	keeps["hour"] = 24
	keeps["day"] = 190
	if (!start_day) start_day = 1
	allowance = int(gigabytes * GIGABYTE)
}

$1 == "at" { booked_at = $2 + 0 }
$1 == "seen" { seen_device = $2; seen_down = $3 + 0; seen_up = $4 + 0 }
$1 in keeps && NF == 5 { add($1, $2, $3, $4, $5) }

function add(span, name, number, down_bytes, up_bytes) {
	down[span " " name " " number] += down_bytes
	up[span " " name " " number] += up_bytes
	if (name == uplink && (!(span in oldest) || number + 0 < oldest[span])) oldest[span] = number + 0
}

function book_totals(    total, moment) {
	if (split(totals, total) != 2) return
	# Another device's past is not this uplink's.
	if (seen_device == "" || seen_device == device) {
		# The traffic is of the minutes before, unless the clock has jumped since.
		moment = now >= booked_at && now - booked_at < 600 ? booked_at : now
		if (total[1] + 0 < seen_down || total[2] + 0 < seen_up) seen_down = seen_up = 0
		add("hour", uplink, int(moment / HOUR), total[1] - seen_down, total[2] - seen_up)
		add("day", uplink, int(moment / DAY), total[1] - seen_down, total[2] - seen_up)
	}
	seen_device = device; seen_down = total[1]; seen_up = total[2]
}

function first_day_of(month) {
	return mktime(int(month / 12) " " (month % 12 + 1) " 1 0 0 0") / DAY
}

# A month that is too short for the start day has it on its last.
function period_start(month,    day, last) {
	day = first_day_of(month) + start_day - 1
	last = first_day_of(month + 1) - 1
	return day < last ? day : last
}

function sum(bytes, span, from, before,    total, key) {
	for (total = 0; from < before; from++) {
		key = span " " uplink " " from
		if (key in bytes) total += bytes[key]
	}
	return total
}

function both_ways(from, before) { return sum(down, "day", from, before) + sum(up, "day", from, before) }

function date_of(day) { return strftime("%Y-%m-%d", day * DAY) }

function volume(name, span, from, before) {
	return sprintf("{\"name\":\"%s\",\"rx\":%.0f,\"tx\":%.0f}",
		name, sum(down, span, from, before), sum(up, span, from, before))
}

function joined(list, item) { return list == "" ? item : list "," item }

function volumes(span, seconds, count, format,    last, number, list) {
	last = int(now / seconds)
	for (number = last - count + 1; number <= last; number++)
		if (span in oldest && number >= oldest[span])
			list = joined(list, volume(strftime(format, number * seconds), span, number, number + 1))
	return list
}

function periods(    other, list) {
	for (other = month - 5; other <= month; other++)
		if ("day" in oldest && period_start(other + 1) > oldest["day"])
			list = joined(list, volume(date_of(period_start(other)), "day", period_start(other), period_start(other + 1)))
	return list
}

# At the rate of the last seven whole days. The day on which counting began is not a whole one.
function forecast(    from) {
	if (!("day" in oldest)) return ""
	from = oldest["day"] + 1 > today - 7 ? oldest["day"] + 1 : today - 7
	if (from >= today) return ""
	return sprintf(",\"forecastBytes\":%.0f", used + both_ways(from, today) / (today - from) * (end - now / DAY))
}

function print_report() {
	printf "{\"hours\":[%s],", volumes("hour", HOUR, 24, "%H:00")
	printf "\"days\":[%s],\"periods\":[%s],", volumes("day", DAY, 31, "%Y-%m-%d"), periods()
	printf "\"period\":{\"uplink\":\"%s\",\"start\":\"%s\",\"nextStart\":\"%s\",", uplink, date_of(start), date_of(end)
	printf "\"countedBytes\":%.0f,\"correctedBytes\":%.0f%s", counted, used, forecast()
	if (allowance) printf ",\"allowanceBytes\":%.0f", allowance
	printf ",\"isCutOff\":%s}}\n", (is_armed && used >= allowance && rules == "loaded" ? "true" : "false")
}

function print_ledger(    key, part, percent) {
	percent = allowance ? int(100 * used / allowance) : 0
	printf "at %.0f\nmark %.0f %d\n", now, int(now / HOUR), (percent < 100 ? percent : 100)
	if (device != "") print "device", uplink, device
	if (seen_device != "") printf "seen %s %.0f %.0f\n", seen_device, seen_down, seen_up
	for (key in down) {
		split(key, part)
		if (part[3] + keeps[part[1]] > now / (part[1] == "day" ? DAY : HOUR)) printf "%s %.0f %.0f\n", key, down[key], up[key]
	}
}

END {
	now = mktime(clock)
	# A router starts with a clock that is behind. Until a time server has set it, the ledger's time stands.
	if (now < booked_at && !clock_is_set) now = booked_at
	book_totals()

	today = int(now / DAY)
	month = strftime("%Y", now) * 12 + strftime("%m", now) - 1
	if (today < period_start(month)) month--
	start = period_start(month)
	end = period_start(month + 1)
	counted = both_ways(start, end)
	used = counted + (corrected == uplink " " date_of(start) ? correction : 0)
	if (used < 0) used = 0
	is_armed = cut_off != "" && allowance && device != ""

	if (output == "ledger") print_ledger()
	if (output == "report") print_report()
	if (output == "verdict" && is_armed) printf "%s %.0f\n", device, (used < allowance ? allowance - used : 0)
}
