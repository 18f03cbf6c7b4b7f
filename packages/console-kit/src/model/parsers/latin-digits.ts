/**
 * Maps the digits, decimal point and comma that an Arabic or Persian keyboard types to ASCII. A text with words of
 * those languages is a name, and stays as it is.
 */
export const withLatinDigits = (text: string): string =>
  /[^\s!-~\u0660-\u0669\u06f0-\u06f9\u066b\u060c]/.test(text)
    ? text
    : text
        .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
        .replaceAll('\u066b', '.')
        .replaceAll('\u060c', ',')
