// Drawing images. An image is recorded in one of two ways:
//
//     a blit       if it is small and lands texel for pixel: 12 bytes that say which picture goes where
//     a command    otherwise: the shape of its box, painted with the texture
#include <bit>
#include <cmath>

#include "canvas/Blits.h"
#include "canvas/Groups.h"
#include "canvas/Paints.h"
#include "canvas/Shapes.h"
#include "core/Fail.h"

namespace rostrum {
namespace {

/// The texels that a call draws. Throws an Error if they are not all in the picture.
[[gnu::always_inline]] inline Region GetSource(const Texture& texture, const ImageOptions& options) {
    const TextureData& picture = *texture.GetData();
    if (!options.Source) return {0, 0, picture.Width, picture.Height};
    CheckRegion(*options.Source, picture.Width, picture.Height);
    return *options.Source;
}

/// Draws the texels of `source` from pixel (left, top) on. No matrix has to be inverted for that.
[[gnu::noinline]] void AddOneToOne(Recorder& recorder, const Texture& texture, Region source, int left, int top,
                                   Color tint) {
    Command& command = recorder.StartCommand();
    const PixelBox size{0, 0, source.Width, source.Height};
    if (!recorder.SetBoxBounds(command, size.Moved(left, top))) return;
    const PixelBox texels = size.Moved(source.X, source.Y);
    const PixelBox shown = command.GetBounds().Moved(source.X - left, source.Y - top);
    const std::uint32_t picture = recorder.UseTexture(texture, 0);
    Shading& shading = *recorder.List.Shadings.Prepare(1);
    shading = {
        .UPerX = 1, .VPerY = 1, .Kind = ShadingKind::Texture, .Sampling = Filter::Nearest, .Beyond = Extend::Clamp};
    shading.U = shown.Left;
    shading.V = shown.Top;
    shading.Data = picture;
    shading.Source = texels.As<std::uint16_t>();
    if (IsPlainBox(command)) command.Role = CommandRole::DrawBox;
    CommitShading(recorder.List, command);
    recorder.CommitCommand(command, tint);
}

/// Records a picture that lies texel for pixel, or culls it, and returns true. Returns false if it lies otherwise.
/// Sprites come this way by the ten thousand, so it asks only what it must.
[[gnu::always_inline]] inline bool TryDrawOneToOne(Recorder& recorder, const Texture& texture,
                                                   const Matrix3x3& placement, Vector2D pivot,
                                                   const ImageOptions& options) {
    const CanvasState& state = recorder.State;
    const Matrix3x3& pixelFromLocal = state.PixelFromLocal;
    const bool isUpright = AreZero(placement(1, 0), pixelFromLocal(1, 0), placement(0, 1), pixelFromLocal(0, 1));
    if (!isUpright) return false;
    const Vector2D scale{pixelFromLocal(0, 0), pixelFromLocal(1, 1)};
    const bool isOneToOne = AreZero(scale.X * placement(0, 0) - 1, scale.Y * placement(1, 1) - state.Downward);
    if (!isOneToOne || options.FlipX || options.FlipY || options.Flash.A > 0 || IsUnbounded(state.Blend)) return false;

    const Region source = GetSource(texture, options);
    const Vector2D corner{scale.X * placement(0, 2) + pixelFromLocal(0, 2) - pivot.X * source.Width,
                          scale.Y * placement(1, 2) + pixelFromLocal(1, 2) - pivot.Y * source.Height};
    if (!FitsFixedPoint(corner)) return true;
    const FixedPoint fixed = ToFixed(corner);
    const bool isOnWholePixel = (fixed.X | fixed.Y) % SubpixelsPerPixel == 0;
    const bool snapsToPixels = options.Sampling == Filter::Nearest && std::min(source.Width, source.Height) >= 2;
    if (!isOnWholePixel && !snapsToPixels) return false;

    const int left = GetPixelFrom(fixed.X);
    const int top = GetPixelFrom(fixed.Y);
    auto tint = std::bit_cast<std::uint32_t>(options.Tint);
    if (options.Opacity < 1) tint = std::bit_cast<std::uint32_t>(options.Tint.Faded(options.Opacity));
    const bool mayBeBlit = !options.Source && std::max(source.Width, source.Height) <= MaxBlitSide &&
                           state.Blend == BlendMode::Over && std::bit_cast<Color>(tint).A > 0;
    if (!mayBeBlit || !TryAddBlit(recorder, texture, left, top, tint))
        AddOneToOne(recorder, texture, source, left, top, std::bit_cast<Color>(tint));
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
        return recorder.SetBoxBounds(command, GetPixelsByCentre(ToFixed(pixels)));
    if (hard) return SetPolygon(recorder, command, Rect{{}, size}.GetCorners(), pixelFromTexel);
    command.Shape = ShapeKind::TurnedImage;
    return recorder.SetFormulaBounds(command, GetTouchedPixels(ToFixed(smoothPixels)));
}

[[gnu::noinline]] void DrawSampled(Canvas& canvas, const Texture& texture, const Matrix3x3& placement,
                                   const ImageOptions& options) {
    Recorder& recorder = Recorder::Of(canvas);
    const Region source = GetSource(texture, options);
    if (IsUnbounded(recorder.State.Blend))
        return DrawAsGroup(canvas, [&] { canvas.DrawImage(texture, placement, options); });
    const Vector2D size{source.Width, source.Height};
    Matrix3x3 pixelFromTexel = PlaceTexels(recorder.State, size, placement, options);
    Command& command = recorder.StartCommand();
    const bool isCrisp = recorder.State.PixelArt && options.Sampling == Filter::Linear;
    if (isCrisp) command.Style = EdgeStyle::Hard;
    const Filter sampling = isCrisp ? Filter::Nearest : options.Sampling;
    if (!SetImageShape(recorder, command, pixelFromTexel, size)) return;
    if (options.Source) pixelFromTexel = Compose(pixelFromTexel, Matrix3x3::Translation({-source.X, -source.Y}));
    CommitWithTexture(recorder, command, texture, pixelFromTexel,
                      {source, sampling, Extend::Clamp, options.Tint.Faded(options.Opacity), options.Flash});
}

/// Where the three slices along one side start and end: in the picture's texels, and as distances along the box.
struct Slices {
    Slices(int first, int size, int before, int after, double length, double scale)
        : Texels{first, first + before, first + size - after, first + size},
          Distances{0, before * scale, length - after * scale, length} {}

    std::array<int, 4> Texels;
    std::array<double, 4> Distances;
};

}  // namespace

void Canvas::DrawImage(const Texture& texture, const Matrix3x3& placement, const ImageOptions& options) {
    if (texture.IsEmpty() || !MM::IsFinite(options.Opacity)) return;
    if (!TryDrawOneToOne(*m_recorder, texture, placement, options.Pivot, options))
        DrawSampled(*this, texture, placement, options);
}

void Canvas::DrawImage(const Texture& texture, const Rect& rect, const ImageOptions& options) {
    if (texture.IsEmpty() || rect.IsEmpty() || !MM::IsFinite(options.Opacity)) return;
    const Region source = GetSource(texture, options);
    const Vector2D scale{rect.GetSize().X / source.Width, rect.GetSize().Y / source.Height};
    const Matrix3x3 placement = Matrix3x3::FromAxes({scale.X, 0}, {0, scale.Y}, rect.GetCentre());
    constexpr Vector2D Centre{0.5, 0.5};
    if (TryDrawOneToOne(*m_recorder, texture, placement, Centre, options)) return;
    ImageOptions centred = options;
    centred.Pivot = Centre;
    DrawSampled(*this, texture, placement, centred);
}

void Canvas::DrawNineSlice(const Texture& texture, const Rect& rect, const NineSlice& slice,
                           const ImageOptions& options) {
    if (texture.IsEmpty()) return;
    const Region source = GetSource(texture, options);
    if (std::min({slice.Left, slice.Top, slice.Right, slice.Bottom}) < 0 || slice.Left >= source.Width - slice.Right ||
        slice.Top >= source.Height - slice.Bottom)
        Fail("borders of {}, {}, {} and {} leave no middle in a picture of {} x {}; make them narrower", slice.Left,
             slice.Top, slice.Right, slice.Bottom, source.Width, source.Height);
    if (rect.IsEmpty() || !(slice.Scale > 0)) return;
    const Vector2D size = rect.GetSize();
    const double scale = std::min(
        {slice.Scale, size.X / std::max(slice.Left + slice.Right, 1), size.Y / std::max(slice.Top + slice.Bottom, 1)});
    const Slices across(source.X, source.Width, slice.Left, slice.Right, size.X, scale);
    const Slices down(source.Y, source.Height, slice.Top, slice.Bottom, size.Y, scale);

    // From here on the origin is the picture's top left corner, and +Y is up.
    const Scope picture = IsolateUnlessCopying(*this);
    TransformUpright(Matrix3x3::FromAxes({options.FlipX ? -1 : 1, 0}, {0, options.FlipY ? -1 : 1}, rect.GetCentre()));
    Transform(Matrix3x3::Translation({-size.X / 2, size.Y / 2}));
    ImageOptions part = options;
    part.FlipX = false;
    part.FlipY = false;
    for (std::size_t y = 0; y < 3; ++y) {
        for (std::size_t x = 0; x < 3; ++x) {
            const PixelBox texels{across.Texels[x], down.Texels[y], across.Texels[x + 1], down.Texels[y + 1]};
            if (texels.IsEmpty()) continue;
            part.Source = ToRegion(texels);
            const Rect box{{across.Distances[x], -down.Distances[y + 1]},
                           {across.Distances[x + 1], -down.Distances[y]}};
            DrawImage(texture, box, part);
        }
    }
}

}  // namespace rostrum
