// SDL2's software renderer. It has no threads of its own and no smooth shapes, so it takes part in scenes of images.
#include <SDL_render.h>

#include "painters/Peer.h"

namespace rostrum::bench {
namespace {

class SdlPainter final : public Painter {
public:
    explicit SdlPainter(PixelView target)
        : m_target(SDL_CreateRGBSurfaceWithFormatFrom(target.Pixels, target.Width, target.Height, 32,
                                                      static_cast<int>(target.Stride), SDL_PIXELFORMAT_RGB888),
                   SDL_FreeSurface),
          m_renderer(SDL_CreateSoftwareRenderer(m_target.get()), SDL_DestroyRenderer) {}

private:
    void BeginFrame(const View& view) override {
        if (!view.NeedsClearing) return;
        SDL_SetRenderDrawColor(m_renderer.get(), Background.R, Background.G, Background.B, Background.A);
        SDL_RenderClear(m_renderer.get());
    }
    void EndFrame() override { SDL_RenderFlush(m_renderer.get()); }

    /// The renderer owns the texture. It blends only straight alpha, and run-length coding would be undone to turn it.
    SDL_Texture* MakeTexture(const Image& image, bool runLengthCoded) {
        std::vector<Color> straight(image.GetPixels().size());
        std::ranges::transform(image.GetPixels(), straight.begin(), Color::FromPixel);
        std::vector<Pixel> pixels(straight.size());
        SDL_ConvertPixels(image.GetWidth(), image.GetHeight(), SDL_PIXELFORMAT_RGBA32, straight.data(),
                          4 * image.GetWidth(), SDL_PIXELFORMAT_ARGB8888, pixels.data(), 4 * image.GetWidth());
        const bool opaque = IsOpaque(image);
        SDL_Texture* texture =
            SDL_CreateTexture(m_renderer.get(), opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                              runLengthCoded ? SDL_TEXTUREACCESS_STATIC : SDL_TEXTUREACCESS_STREAMING, image.GetWidth(),
                              image.GetHeight());
        SDL_UpdateTexture(texture, nullptr, pixels.data(), 4 * image.GetWidth());
        SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        return texture;
    }

    /// SDL takes a box, an angle and a flip in place of a matrix.
    void DrawSprite(const View& view, const PeerSprite& sprite, SDL_Texture* texture) {
        const Matrix3x3 pixelFromTexel = view.PixelFromWorld * sprite.WorldFromTexel;
        const Vector2D right = pixelFromTexel.GetXAxis(), down = pixelFromTexel.GetYAxis();
        const Vector2D size{std::round(sprite.Size.X * right.Length()), std::round(sprite.Size.Y * down.Length())};
        const Vector2D corner = pixelFromTexel * (sprite.Size / 2) - size / 2;
        const SDL_Rect box{static_cast<int>(std::lrint(corner.X)), static_cast<int>(std::lrint(corner.Y)),
                           static_cast<int>(size.X), static_cast<int>(size.Y)};
        SDL_RenderCopyEx(m_renderer.get(), texture, nullptr, &box, right.Angle(), nullptr,
                         Cross(right, down) < 0 ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE);
    }

    Step Prepare(const Sprites& sprites) override {
        const auto textures = m_textures.Get(sprites.Pictures, [&](const Image& image) {
            SDL_Texture* texture = MakeTexture(image, sprites.Blits);
            SDL_SetTextureScaleMode(texture,
                                    sprites.Sampling == Filter::Nearest ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
            SDL_SetTextureAlphaMod(texture, colors::White.Faded(sprites.Opacity).A);
            if (sprites.Opacity < 1) SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
            return texture;
        });
        return DrawVisible(
            sprites, [this, textures, blits = sprites.Blits](const View& view, const PeerSprite& sprite) {
                if (!blits) return DrawSprite(view, sprite, textures[sprite.PictureIndex]);
                const auto [x, y] = GetBlitCorner(view, sprite);
                const SDL_Rect box{x, y, static_cast<int>(sprite.Size.X), static_cast<int>(sprite.Size.Y)};
                SDL_RenderCopy(m_renderer.get(), textures[sprite.PictureIndex], nullptr, &box);
            });
    }

    std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> m_target;
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> m_renderer;
    PictureCache<SDL_Texture*> m_textures;
};

}  // namespace

std::unique_ptr<Painter> MakeSdlPainter(PixelView target, int /*threads*/) {
    return std::make_unique<SdlPainter>(target);
}

}  // namespace rostrum::bench
