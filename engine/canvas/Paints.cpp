#include "canvas/Paints.h"

#include <cmath>

namespace rostrum {
namespace {

/// Sets the coordinates of `shading` by inverting `pixelFromPaint`. Returns false if that cannot be done.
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

/// How many of the picture's texels one of a level's spans, along a side of `size` texels.
double GetLevelTexelSize(int size, int halvings, Extend beyond) {
    // A level's size is rounded up, but a pattern must still repeat after the same distance.
    return beyond == Extend::Repeat ? static_cast<double>(size) / GetLevelSize(size, halvings) : 1 << halvings;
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

/// Makes the shading that has been prepared at the end of the list the command's.
void CommitShading(DrawList& list, Command& command) {
    command.Shading = static_cast<std::uint32_t>(list.Shadings.GetSize());
    list.Shadings.Commit(1);
}

void CommitWithGradient(Recorder& recorder, Command& command, ShadingKind kind, const Matrix3x3& localFromGradient,
                        const ColorRamp& ramp, Extend beyond) {
    if (!localFromGradient.IsFinite()) return;
    DrawList& list = recorder.List;
    Shading& shading = *list.Shadings.Prepare(1);
    shading = {
        .Picture = NoIndex, .EndColor = ramp.GetEnd().ToPixel(), .Kind = kind, .Repeats = beyond == Extend::Repeat};
    // A gradient with no length is over as soon as it starts.
    if (!SetCoordinates(shading, Compose(recorder.State.PixelFromLocal, localFromGradient), command.GetBounds()))
        return CommitWithColor(recorder, command, ramp.GetEnd());
    if (!ramp.GetTable().IsEmpty()) shading.Picture = recorder.UseTexture(ramp.GetTable(), 0);
    command.Color = ramp.GetStart().ToPixel();
    command.MayOcclude = command.Blend == BlendMode::Copy || (command.Blend == BlendMode::Over && ramp.IsOpaque());
    CommitShading(list, command);
    list.Commands.Commit(1);
}

void CommitWithPattern(Recorder& recorder, Command& command, const Pattern& pattern) {
    if (pattern.Picture.IsEmpty()) return;
    const Vector2D half = pattern.Picture.GetSize() / 2;
    const double downward = recorder.State.Downward;
    const Matrix3x3 centredFromTexel = Matrix3x3::FromAxes({1, 0}, {0, downward}, {-half.X, -half.Y * downward});
    const Matrix3x3 localFromTexel = Compose(pattern.Placement, centredFromTexel);
    CommitWithTexture(recorder, command, pattern.Picture, Compose(recorder.State.PixelFromLocal, localFromTexel),
                      pattern.Sampling, pattern.Beyond, pattern.Tint);
}

}  // namespace

void CommitWithTexture(Recorder& recorder, Command& command, const Texture& texture, const Matrix3x3& pixelFromTexel,
                       Filter filter, Extend beyond, Color tint) {
    const TextureData& picture = *texture.GetData();
    const MipLevel level = ChooseLevel(pixelFromTexel, picture);
    const Matrix3x3 pixelFromLevel = Matrix3x3::FromAxes(
        pixelFromTexel.GetXAxis() * GetLevelTexelSize(picture.Width, level.X, beyond),
        pixelFromTexel.GetYAxis() * GetLevelTexelSize(picture.Height, level.Y, beyond), pixelFromTexel.GetOrigin());
    Shading& shading = *recorder.List.Shadings.Prepare(1);
    shading = {.Kind = ShadingKind::Texture, .Sampling = filter, .Level = level, .Repeats = beyond == Extend::Repeat};
    if (!SetCoordinates(shading, pixelFromLevel, command.GetBounds())) return;
    if (filter != Filter::Nearest && ReadsSingleTexels(pixelFromLevel, filter)) shading.Sampling = Filter::Nearest;
    shading.Picture = recorder.UseTexture(texture, std::min(level.X, level.Y));
    CommitShading(recorder.List, command);
    recorder.CommitCommand(command, tint);
}

void CommitWithShading(Recorder& recorder, Command& command, const Paint& paint) {
    if (const auto* linear = std::get_if<LinearGradient>(&paint.GetSource())) {
        const Vector2D along = linear->To - linear->From;
        CommitWithGradient(recorder, command, ShadingKind::LinearGradient,
                           Matrix3x3::FromAxes(along, along.Perpendicular(), linear->From), linear->Colors,
                           linear->Beyond);
    } else if (const auto* radial = std::get_if<RadialGradient>(&paint.GetSource())) {
        CommitWithGradient(recorder, command, ShadingKind::RadialGradient,
                           Matrix3x3::FromAxes({radial->Radius, 0}, {0, radial->Radius}, radial->Centre),
                           radial->Colors, radial->Beyond);
    } else {
        CommitWithPattern(recorder, command, std::get<Pattern>(paint.GetSource()));
    }
}

}  // namespace rostrum
