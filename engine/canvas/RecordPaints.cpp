// Carries textures and gradients through the camera. Shapes go forwards, from the world to pixels. A paint has to go
// backwards, from each pixel to what it shows, so here the transform is inverted.
#include <cmath>

#include "canvas/Recorder.h"

namespace rostrum {
namespace {

/// Sets the coordinates of `shading` by inverting `pixelFromPaint`. Returns false if that cannot be done.
bool SetCoordinates(Shading& shading, const Matrix3x3& pixelFromPaint, PixelBox bounds) {
    // Solve pixel - origin = U xAxis + V yAxis: crossing both sides with one axis leaves the other's coefficient.
    const Vector2D xAxis = pixelFromPaint.GetXAxis(), yAxis = pixelFromPaint.GetYAxis();
    const double perArea = 1 / Cross(xAxis, yAxis);
    const Vector2D u = -perArea * yAxis.Perpendicular(), v = perArea * xAxis.Perpendicular();
    const Vector2D corner = Vector2D{bounds.Left, bounds.Top} - pixelFromPaint.GetOrigin();
    shading.U = Dot(u, corner);
    shading.V = Dot(v, corner);
    // Past this, the squares that a radial gradient takes would not fit a float. NaN fails the test too.
    constexpr double Limit = 1e13;
    if (!(u.LengthSquared() + v.LengthSquared() < Limit * Limit) ||
        !(std::abs(shading.U) + std::abs(shading.V) < Limit * MaxImageSide))
        return false;
    shading.UPerX = static_cast<float>(u.X);
    shading.UPerY = static_cast<float>(u.Y);
    shading.VPerX = static_cast<float>(v.X);
    shading.VPerY = static_cast<float>(v.Y);
    return true;
}

/// Level 0 serves down to half size. Below that, the level that is shown at more than half of its own size.
int ChooseLevel(const Matrix3x3& pixelFromTexel, int levelCount) {
    const double area = std::abs(Cross(pixelFromTexel.GetXAxis(), pixelFromTexel.GetYAxis()));
    constexpr double Slack = 1e-9;  // so that turning a picture at a power of two does not flip it between levels
    if (!(area < 0.25 - Slack)) return 0;
    return std::min(std::ilogb((1 + Slack) / area) / 2, levelCount - 1);
}

/// Whether the filter would give every pixel just one texel, as the cheaper nearest filter does.
bool ReadsSingleTexels(const Matrix3x3& pixelFromTexel, Filter filter) {
    if (!KeepsAxes(pixelFromTexel)) return false;
    const auto isWhole = [](double value, double tolerance) { return std::abs(value - std::rint(value)) <= tolerance; };
    const auto suits = [&](std::size_t row) {
        const double scale = std::abs(pixelFromTexel(row, 0) + pixelFromTexel(row, 1));
        return scale > 0.75 && isWhole(scale, 1e-9) && (filter == Filter::Sharp || scale < 1.5) &&
               isWhole(pixelFromTexel(row, 2), 1.0 / 1024);
    };
    return suits(0) && suits(1);
}

}  // namespace

std::uint32_t Recorder::AddTexture(const std::shared_ptr<TextureData>& picture) {
    List.Textures.push_back({picture, 0});
    return static_cast<std::uint32_t>(List.Textures.size() - 1);
}

std::uint32_t Recorder::AddStampStyle(const Texture& texture, Color tint) {
    List.Textures[Use(texture, 0)].AsStamp = true;
    const TextureData& picture = *texture.GetData();
    List.StampStyles.Add(
        {&picture.AsStamp, tint.ToPixel(), std::bit_cast<std::uint32_t>(tint), picture.Width, picture.Height});
    return static_cast<std::uint32_t>(List.StampStyles.GetSize() - 1);
}

void Recorder::StartStamps() {
    List.Commands.Add({.Geometry = static_cast<std::uint32_t>(List.Stamps.GetSize()), .Shape = ShapeKind::Stamps});
    m_stampsEnd = List.Commands.GetSize();
}

void Recorder::DrawTextured(Command& command, const Texture& texture, const Matrix3x3& pixelFromTexel, Filter filter,
                            Extend beyond, Color tint) {
    const TextureData& picture = *texture.GetData();
    const int level = ChooseLevel(pixelFromTexel, picture.LevelCount);
    Vector2D texelsPerLevelTexel{1 << level, 1 << level};
    if (beyond == Extend::Repeat) {
        // A level's size is rounded up, but the pattern must still repeat after the same distance.
        const auto fit = [level](int size) { return static_cast<double>(size) / (((size - 1) >> level) + 1); };
        texelsPerLevelTexel = {fit(picture.Width), fit(picture.Height)};
    }
    const Matrix3x3 pixelFromLevel =
        Matrix3x3::FromAxes(pixelFromTexel.GetXAxis() * texelsPerLevelTexel.X,
                            pixelFromTexel.GetYAxis() * texelsPerLevelTexel.Y, pixelFromTexel.GetOrigin());
    Shading& shading = *List.Shadings.GetRoom(1);
    shading = {.Picture = &picture,
               .Kind = ShadingKind::Texture,
               .Sampling = filter,
               .Level = static_cast<std::uint8_t>(level),
               .Repeats = beyond == Extend::Repeat};
    if (!SetCoordinates(shading, pixelFromLevel, command.Bounds.Unpack())) return;
    if (filter != Filter::Nearest && ReadsSingleTexels(pixelFromLevel, filter)) shading.Sampling = Filter::Nearest;
    Use(texture, level);
    command.Shading = static_cast<std::uint32_t>(List.Shadings.GetSize());
    List.Shadings.Keep(1);
    Finish(command, tint);
}

void Recorder::DrawGradient(Command& command, ShadingKind kind, const Matrix3x3& localFromGradient,
                            const ColorRamp& ramp, Extend beyond) {
    if (!localFromGradient.IsFinite()) return;
    Shading& shading = *List.Shadings.GetRoom(1);
    shading = {.EndColor = ramp.GetEnd().ToPixel(), .Kind = kind, .Repeats = beyond == Extend::Repeat};
    // A gradient with no length is over as soon as it starts.
    if (!SetCoordinates(shading, Compose(State.PixelFromLocal, localFromGradient), command.Bounds.Unpack()))
        return Draw(command, ramp.GetEnd());
    if (!ramp.GetTable().IsEmpty()) shading.Picture = List.Textures[Use(ramp.GetTable(), 0)].Picture.get();
    command.Color = ramp.GetStart().ToPixel();
    command.MayHide = command.Blend == BlendMode::Copy || (command.Blend == BlendMode::Over && ramp.IsOpaque());
    command.Shading = static_cast<std::uint32_t>(List.Shadings.GetSize());
    List.Shadings.Keep(1);
    List.Commands.Keep(1);
}

void Recorder::DrawShaded(Command& command, const Paint& paint) {
    if (const auto* linear = std::get_if<LinearGradient>(&paint.GetSource())) {
        const Vector2D along = linear->To - linear->From;
        DrawGradient(command, ShadingKind::LinearGradient,
                     Matrix3x3::FromAxes(along, along.Perpendicular(), linear->From), linear->Colors, linear->Beyond);
    } else if (const auto* radial = std::get_if<RadialGradient>(&paint.GetSource())) {
        DrawGradient(command, ShadingKind::RadialGradient,
                     Matrix3x3::FromAxes({radial->Radius, 0}, {0, radial->Radius}, radial->Centre), radial->Colors,
                     radial->Beyond);
    } else if (const auto& pattern = std::get<Pattern>(paint.GetSource()); !pattern.Picture.IsEmpty()) {
        const Vector2D half = pattern.Picture.GetSize() / 2;
        const Matrix3x3 upright = Matrix3x3::FromAxes({1, 0}, {0, GetDownward()}, {-half.X, -half.Y * GetDownward()});
        const Matrix3x3 localFromTexel = Compose(pattern.Placement, upright);
        DrawTextured(command, pattern.Picture, Compose(State.PixelFromLocal, localFromTexel), pattern.Sampling,
                     pattern.Beyond, pattern.Tint);
    }
}

}  // namespace rostrum
