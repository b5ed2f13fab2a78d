#include "platform/sdl/Presenter.h"

#include <string_view>

#ifdef _WIN32
#include "platform/windows/GdiPresenter.h"
#endif

namespace rostrum {
namespace {

[[noreturn]] void FailToPresent() { FailInSdl("cannot draw in the window"); }

/// The window's own pixels, shared with the display server. It needs no GPU and makes no copy.
class SurfacePresenter final : public Presenter {
public:
    explicit SurfacePresenter(SDL_Window* window) : m_window(window) {}

    Size GetPixelSize() override {
        const SDL_Surface& surface = GetSurface();
        return {surface.w, surface.h};
    }

    void Paint(const Canvas& canvas, Renderer& renderer) override {
        const SDL_Surface& surface = GetSurface();
        // The program resized the window in mid-frame. The next frame will fit.
        if (surface.w != canvas.GetPixelWidth() || surface.h != canvas.GetPixelHeight()) return;
        const Uint32 format = surface.format->format;
        if (format == SDL_PIXELFORMAT_XRGB8888 || format == SDL_PIXELFORMAT_ARGB8888) {
            renderer.Render(canvas, {static_cast<Pixel*>(surface.pixels), surface.w, surface.h, surface.pitch});
            return;
        }
        if (m_staging.GetWidth() != surface.w || m_staging.GetHeight() != surface.h)
            m_staging = Image(surface.w, surface.h);
        const PixelView view = m_staging.GetView();
        renderer.Render(canvas, view);
        if (SDL_ConvertPixels(view.Width, view.Height, SDL_PIXELFORMAT_XRGB8888, view.Pixels,
                              static_cast<int>(view.Stride), format, surface.pixels, surface.pitch) != 0)
            FailToPresent();
    }

    void Show() override { SDL_UpdateWindowSurface(m_window); }

private:
    const SDL_Surface& GetSurface() {
        const SDL_Surface* surface = SDL_GetWindowSurface(m_window);
        if (surface == nullptr) FailToPresent();
        return *surface;
    }

    SDL_Window* m_window;
    Image m_staging;  ///< For a screen whose pixels are not laid out as ours are.
};

/// A streaming texture. Only this gets all the pixels of a HiDPI display, since SDL sizes a surface in points.
class TexturePresenter final : public Presenter {
public:
    explicit TexturePresenter(SDL_Window* window)
        : m_output(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC)) {
        if (!m_output) FailToPresent();
    }

    Size GetPixelSize() override {
        Size size;
        if (SDL_GetRendererOutputSize(m_output.get(), &size.Width, &size.Height) != 0) FailToPresent();
        return size;
    }

    void Paint(const Canvas& canvas, Renderer& renderer) override {
        const int width = canvas.GetPixelWidth(), height = canvas.GetPixelHeight();
        if (width != m_size.Width || height != m_size.Height) {
            m_texture.reset(SDL_CreateTexture(m_output.get(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                              width, height));
            m_size = {width, height};
        }
        void* pixels = nullptr;
        int pitch = 0;
        if (SDL_LockTexture(m_texture.get(), nullptr, &pixels, &pitch) != 0) FailToPresent();
        renderer.Render(canvas, {static_cast<Pixel*>(pixels), width, height, pitch});
        SDL_UnlockTexture(m_texture.get());
    }

    void Show() override {
        SDL_RenderCopy(m_output.get(), m_texture.get(), nullptr, nullptr);
        SDL_RenderPresent(m_output.get());
    }

private:
    SdlPointer<SDL_Renderer> m_output;
    SdlPointer<SDL_Texture> m_texture;
    Size m_size;
};

}  // namespace

// X11 has real surfaces, and counts in pixels. Left alone, SDL would imitate one through OpenGL, which
// without a GPU takes twenty times as long. Whoever sets that hint to 1 gets the texture, and with it vertical sync.
std::unique_ptr<Presenter> Presenter::Make(SDL_Window* window) {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const bool hasSurface = driver == "x11" || driver == "windows" || driver == "dummy" || driver == "offscreen";
    if (!hasSurface || SDL_GetHintBoolean(SDL_HINT_FRAMEBUFFER_ACCELERATION, SDL_FALSE) == SDL_TRUE)
        return std::make_unique<TexturePresenter>(window);
#ifdef _WIN32
    if (driver == "windows") return MakeGdiPresenter(window);
#endif
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return std::make_unique<SurfacePresenter>(window);
}

}  // namespace rostrum
