// The drawing calls for images.
#include <rostrum/render/Canvas.h>

#include <bit>
#include <cmath>

#include "canvas/Recorder.h"

namespace rostrum {
namespace {

/// Whether all of the numbers are zero. Their bits tell that with one branch, where comparing takes two for each.
bool AreZero(std::same_as<double> auto... numbers) {
    return (std::bit_cast<std::uint64_t>(numbers) | ...) << 1 == 0;  // the shift drops the sign
}

/// Records the picture as a stamp if it lands texel for pixel, and returns whether it did. Sprites come this way by
/// the ten thousand, so it asks only what it must.
[[gnu::always_inline]] inline bool TryStamp(Recorder& recorder, const Texture& texture, const Matrix3x3& placement,
                                            const ImageOptions& options) {
    const Matrix3x3& pixelFromLocal = recorder.State.PixelFromLocal;
    if (!AreZero(placement(1, 0), pixelFromLocal(1, 0), placement(0, 1), pixelFromLocal(0, 1))) return false;
    const Vector2D scale{pixelFromLocal(0, 0), pixelFromLocal(1, 1)};
    if (!AreZero(scale.X * placement(0, 0) - 1, scale.Y * placement(1, 1) - recorder.GetDownward())) return false;
    const int width = texture.GetData()->Width, height = texture.GetData()->Height;
    if (std::max(width, height) > Stamp::MaxSide || options.FlipX || options.FlipY ||
        recorder.State.Blend != BlendMode::Over)
        return false;

    const Vector2D corner{scale.X * placement(0, 2) + pixelFromLocal(0, 2) - options.Pivot.X * width,
                          scale.Y * placement(1, 2) + pixelFromLocal(1, 2) - options.Pivot.Y * height};
    if (!IsWithinReach(corner)) return true;
    const FixedPoint fixed = ToFixed(corner);
    if ((fixed.X | fixed.Y) % SubpixelsPerPixel != 0 && options.Sampling != Filter::Nearest) return false;
    const int left = GetPixelFrom(fixed.X), top = GetPixelFrom(fixed.Y);
    const PixelBox pixels{left, top, left + width, top + height};
    const ClipState& clips = recorder.State.Clips;
    if (pixels.Intersection(clips.Outer).IsEmpty()) return true;
    if (!clips.Inner.Contains(pixels)) return false;
    auto tint = std::bit_cast<std::uint32_t>(options.Tint);
    if (options.Opacity < 1) tint = std::bit_cast<std::uint32_t>(options.Tint.Faded(options.Opacity));
    if (std::bit_cast<Color>(tint).A > 0) recorder.AddStamp(texture, left, top, tint);
    return true;
}

/// Gives `command` the shape of a picture of `size` texels. Returns false if it is out of sight.
bool SetImageShape(Recorder& recorder, Command& command, const Matrix3x3& pixelFromTexel, Vector2D size) {
    const Vector2D across = size.X * pixelFromTexel.GetXAxis(), down = size.Y * pixelFromTexel.GetYAxis();
    const Vector2D extent{std::abs(across.X) + std::abs(down.X), std::abs(across.Y) + std::abs(down.Y)};
    const Vector2D centre = pixelFromTexel.GetOrigin() + (across + down) / 2;
    const Rect pixels = Rect::FromCentre(centre, extent);
    if (!pixels.Overlaps(recorder.State.Clips.Outer.ToRect())) return false;
    const bool hard = command.Style == EdgeStyle::Hard;
    // A picture under two pixels wide would flicker, or vanish, if it were moved to whole ones.
    if (KeepsAxes(pixelFromTexel) && (hard || std::min(extent.X, extent.Y) >= 2))
        return recorder.SetBounds(command, ToFixedBox(pixels).GetPixelsByCentre());
    if (hard) return recorder.SetPolygon(command, Rect{{}, size}.GetCorners(), pixelFromTexel);
    command.Shape = ShapeKind::TurnedImage;
    return recorder.SetSoftBounds(command, ToFixedBox(pixels).GetTouchedPixels());
}

[[gnu::noinline]] void DrawSampled(Recorder& recorder, const Texture& texture, const Matrix3x3& placement,
                                   const ImageOptions& options) {
    const Vector2D size{texture.GetData()->Width, texture.GetData()->Height};
    // Find a texel's two sides in pixels, and step back along them from the pivot to the first texel's corner.
    const Matrix3x3 pixelFromPlaced = Compose(recorder.State.PixelFromLocal, placement);
    Vector2D across = pixelFromPlaced.GetXAxis(), down = recorder.GetDownward() * pixelFromPlaced.GetYAxis();
    Vector2D corner = pixelFromPlaced.GetOrigin() - options.Pivot.X * size.X * across - options.Pivot.Y * size.Y * down;
    if (options.FlipX) {
        corner += size.X * across;
        across = -across;
    }
    if (options.FlipY) {
        corner += size.Y * down;
        down = -down;
    }

    const Matrix3x3 pixelFromTexel = Matrix3x3::FromAxes(across, down, corner);
    Command& command = recorder.NewCommand();
    if (SetImageShape(recorder, command, pixelFromTexel, size))
        recorder.DrawTextured(command, texture, pixelFromTexel, options.Sampling, Extend::Clamp,
                              options.Tint.Faded(options.Opacity));
}

}  // namespace

void Canvas::DrawImage(const Texture& texture, const Matrix3x3& placement, const ImageOptions& options) {
    if (texture.IsEmpty() || !MM::IsFinite(options.Opacity)) return;
    if (!TryStamp(*m_recorder, texture, placement, options)) DrawSampled(*m_recorder, texture, placement, options);
}

void Canvas::DrawImage(const Texture& texture, const Rect& rect, const ImageOptions& options) {
    if (texture.IsEmpty() || rect.IsEmpty()) return;
    const Vector2D scale{rect.GetSize().X / texture.GetWidth(), rect.GetSize().Y / texture.GetHeight()};
    ImageOptions centred = options;
    centred.Pivot = {0.5, 0.5};
    DrawImage(texture, Matrix3x3::FromAxes({scale.X, 0}, {0, scale.Y}, rect.GetCentre()), centred);
}

}  // namespace rostrum
