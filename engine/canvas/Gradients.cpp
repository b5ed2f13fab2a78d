// Gradients, and the shadows of rounded rectangles: the paints that are worked out by formula.
#include <cmath>

#include "canvas/Groups.h"
#include "canvas/Paints.h"
#include "canvas/Shapes.h"

namespace rostrum {
namespace {

struct Gradient {
    GradientShape Shape;
    Matrix3x3 LocalFromGradient;
    const ColorRamp& Colors;
    Extend Beyond;
    GradientCircles Circles = {};
};

/// Whether every point of the plane lies on one of the circles, as it does when one circle is inside the other.
bool FillsPlane(const GradientCircles& circles) { return std::abs(circles.Growth) > 1.001 * circles.Distance; }

std::uint32_t AddDetails(DrawList& list, const Gradient& gradient) {
    const std::span<const ColorStop> stops = gradient.Colors.GetStops();
    std::ranges::transform(stops, list.GradientStops.Prepare(stops.size()), [](const ColorStop& stop) {
        return GradientStop{stop.Offset, static_cast<float>(stop.Offset), stop.Value.ToPixel()};
    });
    list.Gradients.Add({static_cast<std::uint32_t>(list.GradientStops.GetSize()),
                        static_cast<std::uint32_t>(stops.size()), gradient.Circles});
    list.GradientStops.Commit(stops.size());
    return static_cast<std::uint32_t>(list.Gradients.GetSize() - 1);
}

void CommitWithGradient(Recorder& recorder, Command& command, const Gradient& gradient) {
    DrawList& list = recorder.List;
    const std::span<const ColorStop> stops = gradient.Colors.GetStops();
    Shading& shading = *list.Shadings.Prepare(1);
    shading = {.Data = NoIndex, .Kind = ShadingKind::Gradient, .Shape = gradient.Shape, .Beyond = gradient.Beyond};
    // A gradient with no length is over as soon as it starts.
    const Matrix3x3 pixelFromGradient = Compose(recorder.State.PixelFromLocal, gradient.LocalFromGradient);
    if (!SetCoordinates(shading, pixelFromGradient, command.GetBounds())) {
        if (gradient.LocalFromGradient.IsFinite()) CommitWithColor(recorder, command, stops.back().Value);
        return;
    }

    const bool hasCircles = gradient.Shape == GradientShape::TwoCircles;
    const bool isTwoColors = stops.size() == 2 && stops[0].Offset == 0 && stops[1].Offset == 1;
    if (hasCircles || !isTwoColors) {
        shading.Data = AddDetails(list, gradient);
    } else {
        command.Color = stops[0].Value.ToPixel();
        shading.SecondColor = stops[1].Value.ToPixel();
    }
    command.MayOcclude =
        Hides(command.Blend, gradient.Colors.IsOpaque() && (!hasCircles || FillsPlane(gradient.Circles)));
    CommitShading(list, command);
    list.Commands.Commit(1);
}

/// Axes for a gradient that starts at `origin`, and whose U runs along `axis`.
Matrix3x3 GetAxesAlong(Vector2D axis, Vector2D origin) {
    return Matrix3x3::FromAxes(axis, axis.Perpendicular(), origin);
}

}  // namespace

void CommitWithGradient(Recorder& recorder, Command& command, const LinearGradient& linear) {
    const Matrix3x3 axes = GetAxesAlong(linear.To - linear.From, linear.From);
    CommitWithGradient(recorder, command, Gradient{GradientShape::Linear, axes, linear.Colors, linear.Beyond});
}

void CommitWithGradient(Recorder& recorder, Command& command, const ConicGradient& conic) {
    // It looks the same at any scale, so its unit is about a pixel, which suits floats.
    const double unit = 1 / recorder.State.PixelFromLocal.GetXAxis().Length();
    const Matrix3x3 axes = GetAxesAlong(unit * Vector2D::FromAngle(conic.StartDegrees), conic.Centre);
    CommitWithGradient(recorder, command, Gradient{GradientShape::Conic, axes, conic.Colors, Extend::Repeat});
}

void CommitWithGradient(Recorder& recorder, Command& command, const RadialGradient& radial) {
    if (!(radial.Radius >= 0) || !(radial.StartRadius >= 0)) return;
    const Vector2D start = radial.StartCentre.value_or(radial.Centre);
    if (start == radial.Centre && radial.StartRadius == 0) {
        const Matrix3x3 axes = GetAxesAlong({radial.Radius, 0}, start);
        return CommitWithGradient(recorder, command,
                                  Gradient{GradientShape::Radial, axes, radial.Colors, radial.Beyond});
    }

    const Vector2D step = radial.Centre - start;
    const double distance = step.Length();
    const double unit = std::max({distance, radial.Radius, radial.StartRadius});
    const Matrix3x3 axes = GetAxesAlong(unit * (distance > 0 ? step / distance : Vector2D{1, 0}), start);
    const GradientCircles circles{distance / unit, radial.StartRadius / unit,
                                  (radial.Radius - radial.StartRadius) / unit};
    CommitWithGradient(recorder, command,
                       Gradient{GradientShape::TwoCircles, axes, radial.Colors, radial.Beyond, circles});
}

void Canvas::FillShadow(const Rect& rect, double radius, const Shadow& shadow) {
    Recorder& recorder = *m_recorder;
    if (IsUnbounded(recorder.State.Blend)) return DrawAsGroup(*this, [&] { FillShadow(rect, radius, shadow); });
    const Rect moved{rect.Min + shadow.Offset, rect.Max + shadow.Offset};
    if (moved.IsEmpty() || !MM::IsFinite(radius) || radius < 0 || !(shadow.Blur >= 0)) return;
    // A smooth edge is as soft as a blur of about this many pixels.
    constexpr double Sharpest = 0.3;
    const Matrix3x3& pixelFromLocal = recorder.State.PixelFromLocal;
    if (shadow.Blur * shadow.Blur * pixelFromLocal.GetXAxis().LengthSquared() < Sharpest * Sharpest)
        return FillRoundedRect(moved, radius, shadow.Tint);

    Command& command = recorder.StartCommand();
    command.Style = EdgeStyle::Hard;  // its edge is clear, and a hard one is quicker
    if (!SetRect(recorder, command, moved.Grown(GaussianReach * shadow.Blur))) return;
    DrawList& list = recorder.List;
    Shading& shading = *list.Shadings.Prepare(1);
    shading = {.Data = static_cast<std::uint32_t>(list.BlurredBoxes.GetSize()), .Kind = ShadingKind::BlurredBox};
    const Matrix3x3 axes = GetAxesAlong({shadow.Blur, 0}, moved.GetCentre());
    if (!SetCoordinates(shading, Compose(pixelFromLocal, axes), command.GetBounds())) return;

    const Vector2D half = moved.GetSize() / 2;
    const auto toDeviations = [&](double length) { return static_cast<float>(std::min(length / shadow.Blur, 1e18)); };
    list.BlurredBoxes.Add(
        {toDeviations(half.X), toDeviations(half.Y), toDeviations(std::min({radius, half.X, half.Y}))});
    CommitShading(list, command);
    recorder.CommitCommand(command, shadow.Tint);
    command.MayOcclude = AlwaysReplaces(command.Blend);
}

}  // namespace rostrum
