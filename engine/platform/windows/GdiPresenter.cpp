#include "platform/windows/GdiPresenter.h"

#include <SDL_syswm.h>

namespace rostrum {
namespace {

class GdiPresenter final : public Presenter {
public:
    explicit GdiPresenter(SDL_Window* window) {
        SDL_VERSION(&m_system.version);
        if (SDL_GetWindowWMInfo(window, &m_system) != SDL_TRUE) FailInSdl("cannot draw in the window");
    }

    Size GetPixelSize() override {
        RECT inside{};
        GetClientRect(m_system.info.win.window, &inside);
        return {static_cast<int>(inside.right), static_cast<int>(inside.bottom)};
    }

    void Paint(const Canvas& canvas, Renderer& renderer) override {
        if (m_pixels.GetWidth() != canvas.GetPixelWidth() || m_pixels.GetHeight() != canvas.GetPixelHeight())
            m_pixels = Image(canvas.GetPixelWidth(), canvas.GetPixelHeight());
        renderer.Render(canvas, m_pixels);
    }

    void Show() override {
        const PixelView view = m_pixels.GetView();
        BITMAPINFO bitmap{};
        bitmap.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                            .biWidth = static_cast<LONG>(view.Stride / sizeof(Pixel)),
                            .biHeight = -view.Height,  // negative for rows that run from the top
                            .biPlanes = 1,
                            .biBitCount = 32,
                            .biCompression = BI_RGB};
        SetDIBitsToDevice(m_system.info.win.hdc, 0, 0, view.Width, view.Height, 0, 0, 0, view.Height, view.Pixels,
                          &bitmap, DIB_RGB_COLORS);
    }

private:
    SDL_SysWMinfo m_system{};
    Image m_pixels;
};

}  // namespace

std::unique_ptr<Presenter> MakeGdiPresenter(SDL_Window* window) { return std::make_unique<GdiPresenter>(window); }

}  // namespace rostrum
