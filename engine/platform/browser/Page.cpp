#include "platform/browser/Page.h"

#include <emscripten/em_js.h>
#include <emscripten/emscripten.h>

#include <cstdio>
#include <cstdlib>
#include <memory>

// The bodies of these functions are JavaScript. A pointer arrives as an offset into the program's memory.
// clang-format off
EM_JS_DEPS(page, "$UTF8ToString,$stringToNewUTF8")
EM_JS(bool, JsOpen, (int width, int height, bool resizable), { return Module.page?.open(width, height, !!resizable); })
EM_JS(void, JsClose, (), { Module.page.close(); })
EM_ASYNC_JS(double, JsWaitForFrame, (), { return Module.page.waitForFrame(); })
EM_ASYNC_JS(void, JsWaitForEvent, (double seconds), { return Module.page.waitForEvent(seconds); })
EM_JS(int, JsTakeEvent, (double* numbers, char** text), {
    const event = Module.page.takeEvent();
    if (!event) return -1;
    HEAPF64.set(event.numbers, numbers / 8);
    const copy = event.text ? stringToNewUTF8(event.text) : 0;
    HEAPU32[text / 4] = copy;
    return event.kind;
})
EM_JS(void, JsGetSize, (void* size), { HEAP32.set(Module.page.getSize(), size / 4); })
EM_JS(void, JsShow, (const void* pixels, int width, int height), {
    Module.page.show(new ImageData(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width));
})
EM_JS(void, JsSetTitle, (const char* title), { Module.page.setTitle(UTF8ToString(title)); })
EM_JS(void, JsSetFullScreen, (bool on), { Module.page.setFullScreen(!!on); })
EM_JS(bool, JsIsFullScreen, (), { return Module.page.isFullScreen(); })
EM_JS(bool, JsSetPointerCaptured, (bool captured), { return Module.page.setPointerCaptured(!!captured); })
EM_JS(void, JsSetCursor, (const char* name), { Module.page.setCursor(UTF8ToString(name)); })
EM_JS(void, JsSetTextInput, (bool on), { Module.page.setTextInput(!!on); })
EM_JS(void, JsSetTextInputArea, (double x, double y, double height), { Module.page.setTextInputArea(x, y, height); })
EM_JS(char*, JsGetClipboard, (), { return stringToNewUTF8(Module.page.getClipboard()); })
EM_JS(void, JsSetClipboard, (const char* text), { Module.page.setClipboard(UTF8ToString(text)); })
EM_JS(void, JsGiveUpFocus, (), { Module.page.giveUpFocus(); })
EM_JS(void, JsThrowAgain, (), { throw Module.uncaught; })
// clang-format on

/// An exception that leaves main() means nothing to JavaScript, which therefore throws it back in to have it printed.
extern "C" EMSCRIPTEN_KEEPALIVE void PrintUncaught() {
    try {
        JsThrowAgain();
    } catch (const std::bad_alloc&) {
        std::fputs("there is not enough memory; a program in a browser has 2 GB at most\n", stderr);
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        std::fputc('\n', stderr);
    } catch (...) {
        std::fputs("the program threw something that is no std::exception\n", stderr);
    }
}

namespace rostrum::page {
namespace {

/// Frees a string that JavaScript has put on the heap. It may be null.
std::string TakeString(char* text) {
    const std::unique_ptr<char, decltype(&std::free)> owner(text, std::free);
    return text != nullptr ? text : "";
}

}  // namespace

bool Open(int width, int height, bool resizable) { return JsOpen(width, height, resizable); }
void Close() { JsClose(); }

double WaitForFrame() { return JsWaitForFrame(); }
void WaitForEvent(double seconds) { JsWaitForEvent(seconds); }

bool TakeEvent(Event& outEvent) {
    char* text = nullptr;
    const int kind = JsTakeEvent(outEvent.Numbers.data(), &text);
    if (kind < 0) return false;
    outEvent.What = static_cast<Event::Kind>(kind);
    outEvent.Text = TakeString(text);
    return true;
}

Size GetSize() {
    Size size;
    JsGetSize(&size);
    return size;
}

void Show(const Image& image) { JsShow(image.GetPixels().data(), image.GetWidth(), image.GetHeight()); }

void SetTitle(const std::string& title) { JsSetTitle(title.c_str()); }
void SetFullScreen(bool on) { JsSetFullScreen(on); }
bool IsFullScreen() { return JsIsFullScreen(); }
bool SetPointerCaptured(bool captured) { return JsSetPointerCaptured(captured); }
void SetCursor(const char* name) { JsSetCursor(name); }
void SetTextInput(bool on) { JsSetTextInput(on); }
void SetTextInputArea(double x, double y, double height) { JsSetTextInputArea(x, y, height); }
std::string GetClipboard() { return TakeString(JsGetClipboard()); }
void SetClipboard(const std::string& text) { JsSetClipboard(text.c_str()); }
void GiveUpFocus() { JsGiveUpFocus(); }

}  // namespace rostrum::page
