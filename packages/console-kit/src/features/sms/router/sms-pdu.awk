# Decodes received messages (3GPP TS 23.040) and joins their parts. Each line of input is a slot, then bytes in
# hexadecimal. Each line of output describes a message, as /usr/libexec/rpcd/console-sms expects.
# Every character is written as a JSON escape, so no text can end its string.

BEGIN {
	# Where the GSM alphabet differs from ASCII, and what follows its escape: pairs of a code and its Unicode.
	pairs(PLAIN, "0 64 1 163 2 36 3 165 4 232 5 233 6 249 7 236 8 242 9 199 11 216 12 248 14 197 15 229 16 916 17 95 " \
		"18 934 19 915 20 923 21 937 22 928 23 936 24 931 25 920 26 926 28 198 29 230 30 223 31 201 36 164 64 161 " \
		"91 196 92 214 93 209 94 220 95 167 96 191 123 228 124 246 125 241 126 252 127 224")
	pairs(ESCAPED, "10 12 20 94 40 123 41 125 47 92 60 91 61 126 62 93 64 124 101 8364")
	DIGITS = "0123456789abcdef"
}

function pairs(table, list,    items, count, i) {
	count = split(list, items, " ")
	for (i = 1; i < count; i += 2) table[items[i] + 0] = items[i + 1] + 0
}

# Bytes count from 0.
function byte(at) {
	if (at + 2 > NF) return 0
	return 16 * (index(DIGITS, substr($(at + 2), 1, 1)) - 1) + index(DIGITS, substr($(at + 2), 2, 1)) - 1
}

function bits(value, lowest, count) { return and(rshift(value, lowest), lshift(1, count) - 1) }

# A NUL would end the text on the bus.
function character(code) { return sprintf("\\u%04x", code ? code : 65533) }

function seven_bit(at, first, end,    i, code, is_escaped, text) {
	for (i = first; i < end; i++) {
		code = bits(byte(at + int(7 * i / 8)) + 256 * byte(at + int(7 * i / 8) + 1), 7 * i % 8, 7)
		if (code != 27) text = text character((is_escaped && (code in ESCAPED)) ? ESCAPED[code] : (code in PLAIN) ? PLAIN[code] : code)
		is_escaped = code == 27
	}
	return text
}

function sixteen_bit(at, end,    text) {
	for (; at + 1 < end; at += 2) text = text character(256 * byte(at) + byte(at + 1))
	return text
}

function sender(at, digits,    kind, i, text) {
	kind = bits(byte(at), 4, 3)
	if (kind == 5) return seven_bit(at + 1, 0, int(4 * digits / 7))
	for (i = 0; i < digits; i++) text = text substr("0123456789*#abc", bits(byte(at + 1 + int(i / 2)), 4 * (i % 2), 4) + 1, 1)
	return (kind == 1 ? "+" : "") text
}

function decimal(at) { return 10 * bits(byte(at), 0, 4) + bits(byte(at), 4, 4) }

function time_at(at,    quarters) {
	quarters = 10 * bits(byte(at + 6), 0, 3) + bits(byte(at + 6), 4, 4)
	return sprintf("20%02d-%02d-%02dT%02d:%02d:%02d%s%02d:%02d", decimal(at), decimal(at + 1), decimal(at + 2),
		decimal(at + 3), decimal(at + 4), decimal(at + 5), bits(byte(at + 6), 3, 1) ? "-" : "+", int(quarters / 4), 15 * (quarters % 4))
}

# 0 is the GSM alphabet, 1 is data and 2 is UTF-16.
function alphabet_of(coding,    group) {
	group = bits(coding, 4, 4)
	if (group == 15) return bits(coding, 2, 1)
	if (group >= 8) return group == 14 ? 2 : 0
	return bits(coding, 5, 1) ? 1 : bits(coding, 2, 2)
}

# Sets the reference, the number and the count of the parts, if the header has them.
function read_header(at, end,    width) {
	for (; at < end; at += 2 + byte(at + 1)) {
		width = byte(at) == 0 ? 1 : byte(at) == 8 ? 2 : 0
		if (!width || byte(at + 3 + width) < 1 || byte(at + 3 + width) > byte(at + 2 + width)) continue
		reference = byte(at + 2) "." byte(at + 1 + width)
		total = byte(at + 2 + width)
		part = byte(at + 3 + width)
	}
}

NF > 1 {
	at = 1 + byte(0)
	flags = byte(at)
	number = text = time = reference = ""
	part = total = 1
	# Anything else is listed without a text, so that it can be deleted.
	if (bits(flags, 0, 2) == 0) {
		number = sender(at + 2, byte(at + 1))
		at += 3 + int((byte(at + 1) + 1) / 2)
		alphabet = alphabet_of(byte(at + 1))
		time = time_at(at + 2)
		size = byte(at + 9)
		at += 10
		header = bits(flags, 6, 1) ? 1 + byte(at) : 0
		read_header(at + 1, at + header)
		if (alphabet == 0) text = seven_bit(at, int((8 * header + 6) / 7), size)
		if (alphabet == 2) text = sixteen_bit(at + header, at + size)
	}

	# A sender uses a reference again. A part that is there already belongs to another message.
	series = number " " reference " " total
	message = latest[series]
	if (!message || ((message, part) in texts)) message = latest[series] = ++count
	texts[message, part] = text
	slots[message] = slots[message] (slots[message] == "" ? "" : ",") $1
	numbers[message] = number
	totals[message] = total
	if (part == 1 || times[message] == "") times[message] = time
}

END {
	for (message = count; message > 0; message--) {
		state = "received"
		text = ""
		for (part = 1; part <= totals[message]; part++) {
			if ((message, part) in texts) text = text texts[message, part]
			else { text = text "\\u2026"; state = "incomplete" }
		}
		printf "%s %s \"number\":\"%s\",\"text\":\"%s\",\"time\":\"%s\"\n", slots[message], state, numbers[message], text, times[message]
	}
}
