#include "canvas/Paints.h"

#include <cmath>

namespace rostrum {
namespace {

/// Each side of the picture gets the level that suits how tightly its own texels are packed.
MipLevel ChooseLevel(const Matrix3x3& pixelFromTexel, const TextureData& picture) {
    // Columns of texels run along the Y axis, so the gap between two is a texel's area over that axis's length.
    const Vector2D xAxis = pixelFromTexel.GetXAxis();
    const Vector2D yAxis = pixelFromTexel.GetYAxis();
    const double area = Cross(xAxis, yAxis);
    const auto countHalvings = [&](Vector2D otherAxis) -> std::uint8_t {
        if (!(otherAxis.LengthSquared() > FirstLevelFootprint * area * area)) return 0;
        const double footprint = otherAxis.LengthSquared() / (area * area);
        return static_cast<std::uint8_t>(std::min(std::ilogb(footprint * MipLeeway) / 2, picture.GetDeepestLevel()));
    };
    return {countHalvings(yAxis), countHalvings(xAxis)};
}

/// The width of one mip texel, in the picture's texels, along a side of `size` of those.
double GetLevelTexelSize(int size, int halvings, Extend beyond) {
    // A level's size is rounded up, but a pattern must still repeat after the same distance.
    return beyond != Extend::Clamp ? static_cast<double>(size) / GetLevelSize(size, halvings) : 1 << halvings;
}

/// Whether the filter would give every pixel just one texel, as the cheaper nearest filter does.
bool ReadsSingleTexels(const Matrix3x3& pixelFromTexel, Filter filter) {
    if (!KeepsAxes(pixelFromTexel)) return false;
    const auto isWhole = [](double value, double tolerance) { return std::abs(value - std::rint(value)) <= tolerance; };
    const auto isAligned = [&](std::size_t row) {
        const double scale = std::abs(pixelFromTexel(row, 0) + pixelFromTexel(row, 1));
        return scale > 0.75 && isWhole(scale, 1e-9) && (filter == Filter::Sharp || scale < 1.5) &&
               isWhole(pixelFromTexel(row, 2), 1.0 / 1024);
    };
    return isAligned(0) && isAligned(1);
}

/// A part of a picture is read from the mip texels that lie wholly inside it, so there must be some.
void KeepLevelInside(std::uint8_t& halvings, int first, int count, int size) {
    while (halvings > 0 && FindTexelsInside(first, first + count, size, halvings).IsEmpty()) --halvings;
}

/// Returns false if the matrix flattens the picture.
[[gnu::always_inline]] inline bool SetTextureShading(Shading& shading, PixelBox bounds, const Matrix3x3& pixelFromLevel,
                                                     MipLevel level, const TexturePaint& paint) {
    const Region source = paint.Source;
    shading = {.SecondColor = paint.Flash.ToPixel(),
               .Source = PixelBox{0, 0, source.Width, source.Height}.Moved(source.X, source.Y).As<std::uint16_t>(),
               .Kind = ShadingKind::Texture,
               .Sampling = paint.Sampling,
               .Level = level,
               .Beyond = paint.Beyond};
    if (paint.Sampling != Filter::Nearest && ReadsSingleTexels(pixelFromLevel, paint.Sampling))
        shading.Sampling = Filter::Nearest;
    return SetCoordinates(shading, pixelFromLevel, bounds);
}

/// Gives a box on whole pixels the role that lets it be painted whole, if it shows its picture upright and by the
/// nearest filter, and leaves out no column.
void ChooseRole(Command& command, Shading& shading) {
    const bool isUpright = shading.Sampling == Filter::Nearest && shading.UPerY == 0 && shading.VPerX == 0;
    // A hair short of 1:1, rounding too can leave out a column, and most of all at the far end of a wide pattern.
    constexpr float SafeStep = 0.99F;
    const bool showsEveryColumn = std::abs(shading.UPerX) == 1 || std::abs(shading.UPerX) <= SafeStep;
    // Smooth edges follow the coordinates, and would move with them.
    if (!isUpright || !showsEveryColumn || command.Shape == ShapeKind::TurnedImage) return;
    // At 1:1, moving the coordinates to whole texels changes no choice, and leaves none to rounding.
    const auto snap = [](double start, float step) {
        return std::abs(step) == 1 ? std::floor(start + step / 2 + NearestBias) + (step < 0 ? 1 : 0) : start;
    };
    shading.U = snap(shading.U, shading.UPerX);
    shading.V = snap(shading.V, shading.VPerY);
    if (command.HasPoints() || !IsPlainBox(command) || shading.SecondColor != 0) return;

    const Vector2D first{shading.U, shading.V};
    const Rect texels{first, first + command.GetBounds().ToRect().GetSize()};
    if (shading.UPerX == 1 && shading.VPerY == 1 && shading.Level == MipLevel{} &&
        shading.Source.ToRect().Contains(texels)) {
        shading.Beyond = Extend::Clamp;
        command.Role = CommandRole::DrawBox;
    } else if (shading.Beyond != Extend::Reflect) {
        command.Role = CommandRole::DrawScaledBox;
    }
}

void CommitWithPattern(Recorder& recorder, Command& command, const Pattern& pattern) {
    if (pattern.Picture.IsEmpty()) return;
    const Vector2D half = pattern.Picture.GetSize() / 2;
    const double downward = recorder.State.Downward;
    const Matrix3x3 centredFromTexel = Matrix3x3::FromAxes({1, 0}, {0, downward}, {-half.X, -half.Y * downward});
    const Matrix3x3 localFromTexel = Compose(pattern.Placement, centredFromTexel);
    const Region whole{0, 0, pattern.Picture.GetWidth(), pattern.Picture.GetHeight()};
    CommitWithTexture(recorder, command, pattern.Picture, Compose(recorder.State.PixelFromLocal, localFromTexel),
                      {whole, pattern.Sampling, pattern.Beyond, pattern.Tint});
}

}  // namespace

bool SetCoordinates(Shading& shading, const Matrix3x3& pixelFromPaint, PixelBox bounds) {
    // Solve pixel - origin = U xAxis + V yAxis: crossing both sides with one axis leaves the other's coefficient.
    const Vector2D xAxis = pixelFromPaint.GetXAxis();
    const Vector2D yAxis = pixelFromPaint.GetYAxis();
    const double perArea = 1 / Cross(xAxis, yAxis);
    const Vector2D uSlope = -perArea * yAxis.Perpendicular();
    const Vector2D vSlope = perArea * xAxis.Perpendicular();
    const Vector2D corner = Vector2D{bounds.Left, bounds.Top} - pixelFromPaint.GetOrigin();
    shading.U = Dot(uSlope, corner);
    shading.V = Dot(vSlope, corner);
    // Past this, the squares that a radial gradient takes would not fit a float. NaN fails the tests too.
    constexpr double Limit = 1e13;
    if (!(uSlope.LengthSquared() + vSlope.LengthSquared() < Limit * Limit)) return false;
    if (!(std::abs(shading.U) + std::abs(shading.V) < Limit * MaxImageSide)) return false;
    shading.UPerX = static_cast<float>(uSlope.X);
    shading.UPerY = static_cast<float>(uSlope.Y);
    shading.VPerX = static_cast<float>(vSlope.X);
    shading.VPerY = static_cast<float>(vSlope.Y);
    return true;
}

void CommitWithTexture(Recorder& recorder, Command& command, const Texture& texture, const Matrix3x3& pixelFromTexel,
                       const TexturePaint& paint) {
    const TextureData& picture = *texture.GetData();
    MipLevel level = ChooseLevel(pixelFromTexel, picture);
    KeepLevelInside(level.X, paint.Source.X, paint.Source.Width, picture.Width);
    KeepLevelInside(level.Y, paint.Source.Y, paint.Source.Height, picture.Height);
    const Matrix3x3 pixelFromLevel =
        Matrix3x3::FromAxes(pixelFromTexel.GetXAxis() * GetLevelTexelSize(picture.Width, level.X, paint.Beyond),
                            pixelFromTexel.GetYAxis() * GetLevelTexelSize(picture.Height, level.Y, paint.Beyond),
                            pixelFromTexel.GetOrigin());
    Shading& shading = *recorder.List.Shadings.Prepare(1);
    if (!SetTextureShading(shading, command.GetBounds(), pixelFromLevel, level, paint)) return;
    ChooseRole(command, shading);
    shading.Data = recorder.UseTexture(texture, std::min(level.X, level.Y));
    CommitShading(recorder.List, command);
    recorder.CommitCommand(command, paint.Tint);
}

void CommitWithEffectOutput(Recorder& recorder, Command& command, std::uint32_t output, PixelBox area,
                            const Matrix3x3& pixelFromTexel, Color tint) {
    DrawList& list = recorder.List;
    const TexturePaint paint{{0, 0, area.GetWidth(), area.GetHeight()}, Filter::Linear, Extend::Clamp, tint};
    Shading& shading = *list.Shadings.Prepare(1);
    if (!SetTextureShading(shading, command.GetBounds(), pixelFromTexel, {}, paint)) return;
    ChooseRole(command, shading);
    shading.Data = static_cast<std::uint32_t>(list.Textures.size());
    list.Textures.push_back({.EffectOutput = output});
    CommitShading(list, command);
    recorder.CommitCommand(command, tint);
}

void CommitWithShading(Recorder& recorder, Command& command, const Paint& paint) {
    const Paint::Source& source = paint.GetSource();
    if (const auto* linear = std::get_if<LinearGradient>(&source))
        return CommitWithGradient(recorder, command, *linear);
    if (const auto* radial = std::get_if<RadialGradient>(&source))
        return CommitWithGradient(recorder, command, *radial);
    if (const auto* conic = std::get_if<ConicGradient>(&source)) return CommitWithGradient(recorder, command, *conic);
    CommitWithPattern(recorder, command, std::get<Pattern>(source));
}

}  // namespace rostrum
