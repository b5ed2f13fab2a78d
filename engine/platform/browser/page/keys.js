// The browser's names for keys, as Rostrum's numbers and labels.

/** @type {[number, string[]][]} Runs of keys whose USB codes follow one another, each with its first code. */
const runs = [
    [4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`)],
    [30, [..."1234567890"].map((digit) => `Digit${digit}`)],
    [40, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash".split(" ")],
    [51, "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12".split(" ")],
    [70, "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown".split(" ")],
    [79, "ArrowRight ArrowLeft ArrowDown ArrowUp NumLock".split(" ")],
    [84, ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"].map((key) => `Numpad${key}`)],
    [100, ["IntlBackslash", "ContextMenu"]],
    [224, "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight".split(" ")],
];
const usbCodes = new Map(runs.flatMap(([first, names]) => names.map((name, index) => [name, first + index])));

/**
 * A key's place, or nothing if it has no USB code here. Esc, Backspace, Caps Lock and the modifiers go by what they do.
 * @param {KeyboardEvent} event
 */
export function getUsbCode({ key, code, location }) {
    if (["Escape", "Backspace", "CapsLock"].includes(key)) return usbCodes.get(key);
    const side = location === KeyboardEvent.DOM_KEY_LOCATION_RIGHT ? "Right" : "Left";
    if (["Control", "Alt", "Meta"].includes(key)) return usbCodes.get(key + side);
    return usbCodes.get(code || key); // a phone's keyboard has no places
}

/**
 * The code of the ASCII character that a key bears, or 0.
 * @param {KeyboardEvent} event
 */
export function getLabel({ key, code }) {
    if (code.startsWith("Numpad")) return 0;
    // French and Czech keyboards print the digits above their accents and signs.
    if (code.startsWith("Digit") && key !== "+" && key !== "-") return code.charCodeAt(5);
    if (/^[ -~]$/.test(key)) return key.toLowerCase().charCodeAt(0);
    // Russian and Greek ones print the US letters beside their own.
    return code.startsWith("Key") ? code.toLowerCase().charCodeAt(3) : 0;
}

/**
 * Whether the browser must go on acting on a key that the program sees: reloading, zooming, the clipboard and such.
 * @param {KeyboardEvent} event
 */
export function isBrowsersKey({ key, ctrlKey, metaKey, altKey, shiftKey }) {
    if (ctrlKey || metaKey) return /^([cvxlnrtw0-9=+-]|Page.*)$/i.test(key) || (shiftKey && /^[ij]$/i.test(key));
    return altKey && /^(Arrow.*|Home|d)$/.test(key);
}
