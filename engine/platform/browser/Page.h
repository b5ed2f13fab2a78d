// All that the program asks of the page. Each function forwards to the method of that name in page/page.js.
//
// A page must not be kept waiting, but the user's loop never returns. So the functions that wait return a promise, and
// the browser sets the whole stack of the program aside until it is kept (JavaScript Promise Integration).
#pragma once

#include <rostrum/image/Image.h>

#include <array>
#include <string>

namespace rostrum::page {

/// Something that the user did. page/events.js has the same kinds in the same order, and says what each one carries.
struct Event {
    // clang-format off
    enum class Kind {
        Redraw, Focus, KeyDown, KeyUp, Text, Composition, PointerTo, PointerBy, MouseDown, MouseUp, Wheel, Magnify,
        Capture, FingerDown, FingerMove, FingerUp, FingerCancel, PadConnection, PadButton, Stick, Trigger, Drop,
    };
    // clang-format on

    Kind What = Kind::Redraw;
    std::array<double, 4> Numbers{};
    std::string Text;
};

struct Size {
    int Width = 0;  ///< In CSS pixels.
    int Height = 0;
    int PixelWidth = 0;
    int PixelHeight = 0;
};

/// False if there is no page, as under node, or if it has a window already.
[[nodiscard]] bool Open(int width, int height, bool resizable);
void Close();

/// Waits until the browser is about to paint, and the program is in sight. Returns the time in seconds.
double WaitForFrame();
/// Waits until there is an event, or the time is up.
void WaitForEvent(double seconds);
/// False if there is none.
[[nodiscard]] bool TakeEvent(Event& outEvent);

[[nodiscard]] Size GetSize();
/// The bytes of each pixel must be in the order R, G, B, A.
void Show(const Image& image);

void SetTitle(const std::string& title);
void SetFullScreen(bool on);
[[nodiscard]] bool IsFullScreen();
[[nodiscard]] bool SetPointerCaptured(bool captured);
/// By its name in CSS.
void SetCursor(const char* name);
void SetTextInput(bool on);
void SetTextInputArea(double x, double y, double height);
[[nodiscard]] std::string GetClipboard();
void SetClipboard(const std::string& text);
void GiveUpFocus();

}  // namespace rostrum::page
