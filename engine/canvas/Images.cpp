// Drawing images. An image is recorded in one of two ways:
//
//     a blit       if it is small and lands texel for pixel: 12 bytes that say which picture goes where
//     a command    otherwise: the shape of its box, painted with the texture
#include <bit>
#include <cmath>

#include "canvas/Paints.h"
#include "canvas/Shapes.h"

namespace rostrum {
namespace {

/// Blits that follow one another share a command. This is few enough that threads can share a frame out by commands.
constexpr int BlitsPerCommand = 64;

/// Whether all of the numbers are zero. Their bits tell that with one branch, where comparing takes two for each.
bool AreZero(std::same_as<double> auto... numbers) {
    return (std::bit_cast<std::uint64_t>(numbers) | ...) << 1 == 0;  // the shift drops the sign
}

[[gnu::noinline]] std::uint32_t AddBlitStyle(Recorder& recorder, const Texture& texture, Color tint) {
    DrawList& list = recorder.List;
    const TextureData& picture = *texture.GetData();
    const std::uint32_t index = recorder.UseTexture(texture, 0);
    list.Textures[index].Blitted = true;
    list.BlitStyles.Add({&picture, index, tint.ToPixel(), std::bit_cast<std::uint32_t>(tint),
                         static_cast<std::uint16_t>(picture.Width), static_cast<std::uint16_t>(picture.Height)});
    return static_cast<std::uint32_t>(list.BlitStyles.GetSize() - 1);
}

[[gnu::noinline]] void StartBlits(DrawList& list) {
    list.Commands.Add({.Geometry = static_cast<std::uint32_t>(list.Blits.GetSize()), .Shape = ShapeKind::Blits});
}

/// `tint` is the bytes of a Color.
[[gnu::always_inline]] inline void AddBlit(Recorder& recorder, const Texture& texture, PixelBox pixels,
                                           std::uint32_t tint) {
    // Only the frame cuts a blit down, so in a clipped group it could otherwise reach tiles that the group does not.
    ROSTRUM_ASSERT(recorder.State.Clips.Inner.Contains(pixels));
    DrawList& list = recorder.List;
    const TextureData& picture = *texture.GetData();
    std::uint32_t& style = recorder.RecentBlitStyles[picture];
    if (style >= list.BlitStyles.GetSize() || list.BlitStyles[style].Data != &picture ||
        list.BlitStyles[style].TintAsGiven != tint) [[unlikely]]
        style = AddBlitStyle(recorder, texture, std::bit_cast<Color>(tint));

    const bool joinsLastCommand = !list.Commands.IsEmpty() && list.Commands.GetLast().Shape == ShapeKind::Blits &&
                                  list.Commands.GetLast().Count < BlitsPerCommand;
    if (!joinsLastCommand) [[unlikely]]
        StartBlits(list);
    list.Blits.Add({pixels.Left, pixels.Top, style});
    ++list.Commands.GetLast().Count;
}

/// Records the picture as a blit, or culls it as one, and returns true. Returns false if it is no blit. Sprites come
/// this way by the ten thousand, so it asks only what it must.
[[gnu::always_inline]] inline bool TryBlit(Recorder& recorder, const Texture& texture, const Matrix3x3& placement,
                                           const ImageOptions& options) {
    const CanvasState& state = recorder.State;
    const Matrix3x3& pixelFromLocal = state.PixelFromLocal;
    const bool isUpright = AreZero(placement(1, 0), pixelFromLocal(1, 0), placement(0, 1), pixelFromLocal(0, 1));
    if (!isUpright) return false;
    const Vector2D scale{pixelFromLocal(0, 0), pixelFromLocal(1, 1)};
    const bool isOneToOne = AreZero(scale.X * placement(0, 0) - 1, scale.Y * placement(1, 1) - state.Downward);
    if (!isOneToOne) return false;
    const int width = texture.GetData()->Width;
    const int height = texture.GetData()->Height;
    if (std::max(width, height) > MaxBlitSide || options.FlipX || options.FlipY || state.Blend != BlendMode::Over)
        return false;

    const Vector2D corner{scale.X * placement(0, 2) + pixelFromLocal(0, 2) - options.Pivot.X * width,
                          scale.Y * placement(1, 2) + pixelFromLocal(1, 2) - options.Pivot.Y * height};
    if (!FitsFixedPoint(corner)) return true;
    const FixedPoint fixed = ToFixed(corner);
    const bool isOnWholePixel = (fixed.X | fixed.Y) % SubpixelsPerPixel == 0;
    if (!isOnWholePixel && options.Sampling != Filter::Nearest) return false;

    const PixelBox pixels = PixelBox{0, 0, width, height}.Moved(GetPixelFrom(fixed.X), GetPixelFrom(fixed.Y));
    if (pixels.Intersection(state.Clips.Outer).IsEmpty()) return true;
    if (!state.Clips.Inner.Contains(pixels)) return false;
    auto tint = std::bit_cast<std::uint32_t>(options.Tint);
    if (options.Opacity < 1) tint = std::bit_cast<std::uint32_t>(options.Tint.Faded(options.Opacity));
    if (std::bit_cast<Color>(tint).A > 0) AddBlit(recorder, texture, pixels, tint);
    return true;
}

/// Where the texels of a picture of `size` land. It finds a texel's two sides in pixels, and steps back along them from
/// the pivot to the first texel's corner.
Matrix3x3 PlaceTexels(const CanvasState& state, Vector2D size, const Matrix3x3& placement,
                      const ImageOptions& options) {
    const Matrix3x3 pixelFromPlaced = Compose(state.PixelFromLocal, placement);
    Vector2D across = pixelFromPlaced.GetXAxis();
    Vector2D down = state.Downward * pixelFromPlaced.GetYAxis();
    Vector2D corner = pixelFromPlaced.GetOrigin() - options.Pivot.X * size.X * across - options.Pivot.Y * size.Y * down;
    if (options.FlipX) {
        corner += size.X * across;
        across = -across;
    }
    if (options.FlipY) {
        corner += size.Y * down;
        down = -down;
    }
    return Matrix3x3::FromAxes(across, down, corner);
}

/// Gives `command` the shape of a picture of `size` texels. Returns false if it is out of sight.
bool SetImageShape(Recorder& recorder, Command& command, const Matrix3x3& pixelFromTexel, Vector2D size) {
    const Vector2D across = size.X * pixelFromTexel.GetXAxis();
    const Vector2D down = size.Y * pixelFromTexel.GetYAxis();
    const Vector2D extent{std::abs(across.X) + std::abs(down.X), std::abs(across.Y) + std::abs(down.Y)};
    const Rect pixels = Rect::FromCentre(pixelFromTexel.GetOrigin() + (across + down) / 2, extent);
    // Smooth edges may be moved out by half a pixel, which takes a corner this far.
    const Rect smoothPixels = pixels.Grown(0.75);
    if (!smoothPixels.Overlaps(recorder.State.Clips.Outer.ToRect())) return false;
    const bool hard = command.Style == EdgeStyle::Hard;
    // A picture under two pixels wide would flicker, or vanish, if it were moved to whole ones.
    if (KeepsAxes(pixelFromTexel) && (hard || std::min(extent.X, extent.Y) >= 2))
        return recorder.SetBounds(command, GetPixelsByCentre(ToFixed(pixels)));
    if (hard) return SetPolygon(recorder, command, Rect{{}, size}.GetCorners(), pixelFromTexel);
    command.Shape = ShapeKind::TurnedImage;
    return recorder.SetFormulaBounds(command, GetTouchedPixels(ToFixed(smoothPixels)));
}

[[gnu::noinline]] void DrawSampled(Recorder& recorder, const Texture& texture, const Matrix3x3& placement,
                                   const ImageOptions& options) {
    const Vector2D size{texture.GetData()->Width, texture.GetData()->Height};
    const Matrix3x3 pixelFromTexel = PlaceTexels(recorder.State, size, placement, options);
    Command& command = recorder.StartCommand();
    if (!SetImageShape(recorder, command, pixelFromTexel, size)) return;
    CommitWithTexture(recorder, command, texture, pixelFromTexel, options.Sampling, Extend::Clamp,
                      options.Tint.Faded(options.Opacity));
}

}  // namespace

void Canvas::DrawImage(const Texture& texture, const Matrix3x3& placement, const ImageOptions& options) {
    if (texture.IsEmpty() || !MM::IsFinite(options.Opacity)) return;
    if (!TryBlit(*m_recorder, texture, placement, options)) DrawSampled(*m_recorder, texture, placement, options);
}

void Canvas::DrawImage(const Texture& texture, const Rect& rect, const ImageOptions& options) {
    if (texture.IsEmpty() || rect.IsEmpty()) return;
    const Vector2D scale{rect.GetSize().X / texture.GetWidth(), rect.GetSize().Y / texture.GetHeight()};
    ImageOptions centred = options;
    centred.Pivot = {0.5, 0.5};
    DrawImage(texture, Matrix3x3::FromAxes({scale.X, 0}, {0, scale.Y}, rect.GetCentre()), centred);
}

}  // namespace rostrum
