#include <rostrum/image/Color.h>
#include <rostrum/math/MM.h>

#include <cmath>

namespace rostrum {
namespace {

double ClampToUnit(double value) { return value > 0 ? std::min(value, 1.0) : 0.0; }  // NaN gives 0

std::uint8_t RoundToByte(double value) { return static_cast<std::uint8_t>(std::lround(value)); }

}  // namespace

// A channel is full within 60° of its own hue and fades to its least over the next 60°.
Color Color::FromHsv(double hue, double saturation, double value) {
    const auto channel = [&](double ownHue) {
        const double fade = ClampToUnit(std::abs(MM::ShortestTurn(hue, ownHue)) / 60 - 1);
        return RoundToByte(255 * ClampToUnit(value) * (1 - ClampToUnit(saturation) * fade));
    };
    return {channel(0), channel(120), channel(240)};
}

// Gradients mix premultiplied colours. Dividing that mix by its alpha leaves a mix of the straight colours, in which
// each counts by the share of the alpha that it brings.
Color Mix(Color from, Color to, double t) {
    t = ClampToUnit(t);
    const double alpha = MM::Lerp<double>(from.A, to.A, t);
    const double share = from.A == to.A || alpha == 0 ? t : t * to.A / alpha;
    const auto mix = [&](double a, double b) { return RoundToByte(MM::Lerp(a, b, share)); };
    return {mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), RoundToByte(alpha)};
}

}  // namespace rostrum
