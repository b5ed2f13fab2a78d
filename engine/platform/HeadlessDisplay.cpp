#include <algorithm>

#include "platform/Display.h"

namespace rostrum {
namespace {

class HeadlessDisplay final : public Display {
public:
    explicit HeadlessDisplay(const WindowOptions& options)
        : m_viewport{options.Width, options.Height},
          m_framesLeft(std::max<std::int64_t>(options.Frames, 1)),
          m_rendersEveryFrame(options.Screenshot.empty()) {}

    bool WaitForFrame(Input& /*input*/) override { return m_framesLeft > 0; }

    void StartFrame(Frame& frame) override {
        --m_framesLeft;
        frame.Seconds = static_cast<double>(frame.Index) / FramesPerSecond;
        frame.DeltaSeconds = 1 / FramesPerSecond;
    }

    void Present(const Canvas& canvas, Renderer& renderer) override {
        if (!m_rendersEveryFrame) return;
        if (m_pixels.GetWidth() == 0) m_pixels = Image(m_viewport.Width, m_viewport.Height);
        renderer.Render(canvas, m_pixels);
    }

    bool WaitForInput(Input& /*input*/, double /*timeoutSeconds*/) override { return true; }

    [[nodiscard]] Viewport GetViewport() const override { return m_viewport; }
    [[nodiscard]] std::string GetClipboard() const override { return m_clipboard; }
    void SetClipboard(const std::string& text) override { m_clipboard = text; }

private:
    static constexpr double FramesPerSecond = 60;

    Viewport m_viewport;
    std::int64_t m_framesLeft;
    bool m_rendersEveryFrame;  ///< A run that saves no picture is there to be timed.
    Image m_pixels;
    std::string m_clipboard;
};

}  // namespace

std::unique_ptr<Display> MakeHeadlessDisplay(const WindowOptions& options) {
    return std::make_unique<HeadlessDisplay>(options);
}

}  // namespace rostrum
