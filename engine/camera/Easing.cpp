#include <rostrum/camera/Easing.h>

#include <algorithm>
#include <cmath>

namespace rostrum {

Camera2D Blend(const Camera2D& from, const Camera2D& to, double t) {
    if (!(t > 0)) return from;
    if (t >= 1) return to;
    Camera2D between;
    between.SetZoomLimits(std::min(from.GetMinZoom(), to.GetMinZoom()), std::max(from.GetMaxZoom(), to.GetMaxZoom()));
    between.SetPosition(MM::Lerp(from.GetPosition(), to.GetPosition(), t));
    between.SetRotation(MM::LerpAngle(from.GetRotation(), to.GetRotation(), t));
    between.SetZoom(from.GetZoomRatio() * std::pow(to.GetZoomRatio() / from.GetZoomRatio(), t));
    return between;
}

Rect Blend(const Rect& from, const Rect& to, double t) {
    const auto mix = [t](double a, double b) { return std::isfinite(a - b) ? MM::Lerp(a, b, t) : b; };
    return {{mix(from.Min.X, to.Min.X), mix(from.Min.Y, to.Min.Y)},
            {mix(from.Max.X, to.Max.X), mix(from.Max.Y, to.Max.Y)}};
}

// The law is value' = rate (goal - value). If the goal has speed v, then gap = goal - value obeys gap' = v - rate gap:
//
//     gap(t) = gap(0) e^(-rate t) + (v / rate) (1 - e^(-rate t))
//
// The usual `value += gap (1 - e^(-rate t))` takes the goal to stand still, so its lag depends on the frame rate.
double Damp(double value, double goalBefore, double goalNow, double rate, double deltaSeconds) {
    const double decay = rate * deltaSeconds;
    if (!(rate > 0) || !(decay > 0)) return value;
    const double gap = (goalBefore - value) * std::exp(-decay) - (goalNow - goalBefore) * std::expm1(-decay) / decay;
    return goalNow - gap;
}

}  // namespace rostrum
