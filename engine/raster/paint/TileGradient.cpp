// Fits a gradient to a tile, in doubles, so that the kernel's floats are enough at any zoom.
#include <rostrum/math/Vector2D.h>

#include <cmath>
#include <optional>

#include "raster/paint/Gradient.h"

namespace rostrum {
namespace {

/// A pixel's place along a gradient, as the kernel finds it. NaN where there is none.
double FindPlace(GradientShape shape, const GradientCircles& circles, Vector2D at) {
    if (shape == GradientShape::Radial) return at.Length();
    if (shape == GradientShape::Conic) return std::atan2(at.Y, at.X) / (2 * MM::Pi);
    const double a = circles.Distance * circles.Distance - circles.Growth * circles.Growth;
    const double b = at.X * circles.Distance + circles.StartRadius * circles.Growth;
    const double c = at.LengthSquared() - circles.StartRadius * circles.StartRadius;
    const double q = b + std::copysign(std::sqrt(b * b - a * c), b);
    double place = std::nan("");
    for (const double root : {q / a, c / q})
        if (std::isfinite(root) && circles.StartRadius + root * circles.Growth >= 0) place = std::fmax(place, root);
    return place;
}

/// From close enough, a curved gradient is straight. Returns its place as a plane if it is so across the tile.
std::optional<WidePlane> TryStraighten(GradientShape shape, const GradientCircles& circles, WidePlane u, WidePlane v) {
    // Unless the coordinates are this many pixels from their origin, or to their unit, floats do well enough.
    constexpr double FarPixels = 5e4;
    const double size =
        std::max({std::abs(u.Start), std::abs(v.Start), shape == GradientShape::TwoCircles ? 1.0 : 0.0});
    if (size < FarPixels * (u.GetSpread() + v.GetSpread())) return std::nullopt;

    const auto placeAt = [&](double x, double y) {
        return FindPlace(shape, circles, {u.Start + x * u.PerX + y * u.PerY, v.Start + x * v.PerX + y * v.PerY});
    };
    const double start = placeAt(0, 0);
    // An angle jumps by a whole turn somewhere, which the plane must not.
    const auto riseTo = [&](double x, double y) {
        const double rise = placeAt(x, y) - start;
        return shape == GradientShape::Conic ? rise - std::round(rise) : rise;
    };
    const WidePlane plane{start, riseTo(TileWidth, 0) / TileWidth, riseTo(0, TileHeight) / TileHeight};
    const auto getError = [&](double x, double y) { return std::abs(riseTo(x, y) - x * plane.PerX - y * plane.PerY); };
    const double error = getError(TileWidth, TileHeight) + getError(TileWidth / 2.0, TileHeight / 2.0);
    constexpr double TolerancePixels = 0.1;
    return error <= TolerancePixels * plane.GetSpread() ? std::optional(plane) : std::nullopt;
}

// Circles that grow by G and move by D < G from a radius of r each hold the one before. With A = G² - D², the one
// through (u, v) is at t = (sqrt((G u + r D)² + A v²) - D u - r G) / A. Put U = (G u + r D) / A and V = v / sqrt(A),
// and that is |(U, V)| - U D / G - r / G.
void TryMakeFocal(TileGradient& gradient, WidePlane u, WidePlane v) {
    const auto [distance, radius, growth] = gradient.Circles;
    // Near D = G the two terms cancel, and floats are not enough. Only a clamped gradient can have its origin moved.
    const bool isPrecise = distance < 0.95 * growth && radius < 10 * growth;
    if (!isPrecise || (radius > 0 && gradient.Beyond != Extend::Clamp)) return;
    const double a = growth * growth - distance * distance;
    const double perV = 1 / std::sqrt(a);
    gradient.Shape = GradientShape::Focal;
    gradient.U = Narrow({(growth * u.Start + radius * distance) / a, growth / a * u.PerX, growth / a * u.PerY});
    gradient.V = Narrow({v.Start * perV, v.PerX * perV, v.PerY * perV});
    gradient.FocalSlope = static_cast<float>(-distance / growth);
    gradient.Origin = -radius / growth;
}

/// The least and the most that a plane is over a tile.
std::pair<double, double> GetRange(WidePlane plane) {
    const double across = plane.PerX * TileWidth;
    const double down = plane.PerY * TileHeight;
    return {plane.Start + std::min(across, 0.0) + std::min(down, 0.0),
            plane.Start + std::max(across, 0.0) + std::max(down, 0.0)};
}

}  // namespace

TileGradient::TileGradient(GradientShape shape, WidePlane u, WidePlane v, Extend beyond, const GradientCircles& circles,
                           std::span<const GradientStop> stops)
    : Shape(shape), U(Narrow(u)), V(Narrow(v)), Beyond(beyond), Circles(circles), Stops(stops) {
    ROSTRUM_ASSERT(stops.size() >= 2);
    const std::optional<WidePlane> straight = shape == GradientShape::Linear ? u : TryStraighten(shape, circles, u, v);
    if (!straight) {
        if (shape == GradientShape::TwoCircles) TryMakeFocal(*this, u, v);
        return;
    }
    WidePlane place = *straight;
    Shape = GradientShape::Linear;

    if (beyond != Extend::Clamp) {
        const auto [least, most] = GetRange(place);
        const double repeats = std::floor(least);
        const bool isMirrored = beyond == Extend::Reflect && std::fmod(repeats, 2) != 0;
        if (most >= repeats + 1) {
            // It starts again within the tile. A mirrored one is the same only after two repeats.
            const double period = beyond == Extend::Reflect ? 2 : 1;
            place.Start -= period * std::round(place.Start / period);
            U = Narrow(place);
            return;
        }
        place = isMirrored ? WidePlane{repeats + 1 - place.Start, -place.PerX, -place.PerY}
                           : WidePlane{place.Start - repeats, place.PerX, place.PerY};
        Beyond = Extend::Clamp;
    }

    // Keep the last stop before the tile's range, the first after it, and those between.
    const auto [least, most] = GetRange(place);
    const auto first =
        std::ranges::upper_bound(stops.begin() + 1, stops.end() - 1, least, {}, &GradientStop::Offset) - 1;
    const auto last = std::ranges::upper_bound(first + 1, stops.end() - 1, most, {}, &GradientStop::Offset);
    Stops = {first, last + 1};
    Origin = std::clamp(place.Start, 0.0, 1.0);
    place.Start -= Origin;
    U = Narrow(place);
}

}  // namespace rostrum
