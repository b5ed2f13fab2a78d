#include "scene/collision/SolidSource.h"

#include <cmath>

namespace rostrum {

std::optional<Hit> SolidSource::CastRay(Vector2D from, Vector2D to) {
    if (!from.IsFinite() || from == to) return std::nullopt;
    m_covered = Rect::Empty();
    const Rect start{from, from};
    const Cast ray{start, ToUsableMotion(to - from), GetTolerance(start), true};
    const Impact impact = FindImpact(ray);
    if (impact.Met == nullptr) return std::nullopt;
    return MakeHit(impact, from + impact.Time * ray.Motion);
}

bool SolidSource::Cover(const Rect& area, bool mayRefuse) {
    if (m_covered.Contains(area)) return true;
    m_solids.clear();
    m_covered = Rect::Empty();
    if (!Gather(area, mayRefuse, m_solids)) return false;
    m_covered = area;
    return true;
}

// The box round a long, slanting motion holds far more than the motion touches. So it is searched a stride at a time,
// and the strides double while there is little in them.
Impact SolidSource::FindImpact(const Cast& cast) {
    const auto getSwept = [&](double from, double to) {
        return Shifted(cast.Box, from * cast.Motion).Including(Shifted(cast.Box, to * cast.Motion));
    };
    if (m_covered.Contains(getSwept(0, 1))) return FindFirstImpact(cast, m_solids);

    const double length = cast.Motion.Length();
    const double shortest = std::max(ShortStride, cast.Box.GetSize().Length());
    double stride = shortest;
    for (double done = 0; done < length;) {
        const double end = std::min(done + stride, length);
        const Rect swept = getSwept(done / length, end / length);
        if (!Cover(swept.Grown(GetTolerance(swept)), stride > shortest)) {
            stride /= 2;
            continue;
        }
        const Impact impact = FindFirstImpact(cast, m_solids);
        if (impact.Met != nullptr && impact.Time <= end / length) return impact;
        done = end;
        stride *= 2;
    }
    return {};
}

Hit SolidSource::MakeHit(const Impact& impact, Vector2D point) {
    const Component* owner = impact.Met->Owner;
    return {impact.Normal, point, owner != nullptr ? owner->GetOwner() : GameObject(), impact.Met->InMap};
}

Vector2D SolidSource::ToUsableMotion(Vector2D motion) {
    constexpr double Longest = 1e15;
    if (!motion.IsFinite()) return {};
    const double length = std::max(std::abs(motion.X), std::abs(motion.Y));
    return length > Longest ? motion * (Longest / length) : motion;
}

}  // namespace rostrum
