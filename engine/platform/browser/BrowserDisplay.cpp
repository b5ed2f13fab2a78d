// The display in a browser: a canvas element, its events, and frames paced by the browser's own painting.
#include <wasm_simd128.h>

#include <chrono>

#include "platform/Display.h"
#include "platform/Pacer.h"
#include "platform/browser/PageInput.h"

namespace rostrum {
namespace {

/// In the order of PointerShape.
constexpr const char* CssCursors[] = {"default",     "text",      "pointer",     "crosshair",
                                      "move",        "ew-resize", "ns-resize",   "nesw-resize",
                                      "nwse-resize", "wait",      "not-allowed", "none"};
static_assert(std::size(CssCursors) == static_cast<std::size_t>(PointerShape::Hidden) + 1);

/// Our pixels have blue in their first byte, and a canvas has red there. A window is opaque.
void ReorderForCanvas(std::span<Pixel> pixels) {
    constexpr Pixel opaque = 0xFF000000;
    Pixel* next = pixels.data();
    for (std::size_t fours = pixels.size() / 4; fours > 0; --fours, next += 4) {
        const v128_t ours = wasm_v128_load(next);
        const v128_t theirs = wasm_i8x16_shuffle(ours, ours, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
        wasm_v128_store(next, theirs | wasm_u32x4_splat(opaque));
    }
    for (Pixel& pixel : pixels.last(pixels.size() % 4))
        pixel = opaque | (pixel & 0xFF00) | (pixel >> 16 & 0xFF) | (pixel & 0xFF) << 16;
}

double ReadSteadyClock() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class BrowserDisplay final : public Display {
public:
    BrowserDisplay(const std::string& title, const WindowOptions& options)
        : m_framesPerSecond(options.FramesPerSecond) {
        if (!page::Open(options.Width, options.Height, options.Resizable))
            throw NoDisplayError("there is no page, or a window is already open on it");
        page::SetTitle(title);
        if (options.FullScreen) page::SetFullScreen(true);
    }
    ~BrowserDisplay() override { page::Close(); }
    BrowserDisplay(const BrowserDisplay&) = delete;
    BrowserDisplay& operator=(const BrowserDisplay&) = delete;

    // A lower rate than the screen's is kept by letting some of the browser's frames go by.
    bool WaitForFrame(Input& input) override {
        constexpr double jitter = 0.002;
        do {
            m_frameTime = page::WaitForFrame();
        } while (m_framesPerSecond > 0 && m_frameTime < m_pacer.GetDeadline() - jitter);
        TakeEvents(input);
        return true;
    }

    void StartFrame(Frame& frame) override {
        if (frame.Index == 0) m_firstFrameTime = m_frameTime;
        m_workStart = ReadSteadyClock();
        frame.Seconds = m_frameTime - m_firstFrameTime;
        frame.DeltaSeconds = m_pacer.StartFrame(m_frameTime, 1 / (m_framesPerSecond > 0 ? m_framesPerSecond : 60));
        const page::Size size = page::GetSize();
        frame.GetCanvas().Resize({size.Width, size.Height}, size.PixelWidth, size.PixelHeight);
    }

    void Present(const Canvas& canvas, Renderer& renderer) override {
        if (m_pixels.GetWidth() != canvas.GetPixelWidth() || m_pixels.GetHeight() != canvas.GetPixelHeight())
            m_pixels = Image(canvas.GetPixelWidth(), canvas.GetPixelHeight());
        renderer.Render(canvas, m_pixels);
        ReorderForCanvas(m_pixels.GetPixels());
        m_workSeconds = ReadSteadyClock() - m_workStart;
        page::Show(m_pixels);
    }

    bool WaitForInput(Input& input, double timeoutSeconds) override {
        m_pacer.Rest();
        const double end = ReadSteadyClock() + timeoutSeconds;
        do {
            page::WaitForEvent(end - ReadSteadyClock());
            if (TakeEvents(input)) return true;
        } while (ReadSteadyClock() < end);
        return false;
    }

    [[nodiscard]] Viewport GetViewport() const override {
        const page::Size size = page::GetSize();
        return {size.Width, size.Height};
    }

    [[nodiscard]] std::string GetClipboard() const override { return page::GetClipboard(); }
    void SetClipboard(const std::string& text) override { page::SetClipboard(text); }
    [[nodiscard]] double GetWorkSeconds() const override { return m_workSeconds; }
    void SetTitle(const std::string& title) override { page::SetTitle(title); }
    void SetFullScreen(bool on) override { page::SetFullScreen(on); }
    [[nodiscard]] bool IsFullScreen() const override { return page::IsFullScreen(); }
    bool SetPointerCaptured(bool captured) override { return page::SetPointerCaptured(captured); }
    void SetPointerShape(PointerShape shape) override { page::SetCursor(CssCursors[static_cast<std::size_t>(shape)]); }
    void SetTextInput(bool on) override { page::SetTextInput(on); }

    void SetTextInputArea(const Rect& caret) override {
        if (caret.IsFinite()) page::SetTextInputArea(caret.Min.X, caret.Min.Y, caret.GetSize().Y);
    }

    bool StepAside() override {
        page::GiveUpFocus();
        return true;
    }

private:
    /// True if any of them calls for a frame.
    bool TakeEvents(Input& input) {
        bool needsFrame = false;
        for (page::Event event; page::TakeEvent(event);) needsFrame |= ApplyPageEvent(event, input);
        return needsFrame;
    }

    Image m_pixels;
    double m_framesPerSecond;  ///< 0 for the screen's own rate.
    Pacer m_pacer;
    double m_frameTime = 0;  ///< The browser's own, which steps more evenly than a clock read on waking.
    double m_firstFrameTime = 0;
    double m_workStart = 0;
    double m_workSeconds = 0;
};

}  // namespace

std::unique_ptr<Display> OpenDisplay(const std::string& title, const WindowOptions& options) {
    return std::make_unique<BrowserDisplay>(title, options);
}

}  // namespace rostrum
