#pragma once

#include "scene/collision/Cast.h"

namespace rostrum {

/// A map or a scene, as moves and rays see it. It holds the solids of one area at a time.
class SolidSource {
public:
    virtual ~SolidSource() = default;

    /// Slides a box along whatever it meets.
    [[nodiscard]] MoveResult Move(const Rect& box, Vector2D motion, const MoveOptions& options);
    [[nodiscard]] std::optional<Hit> CastRay(Vector2D from, Vector2D to);

    /// Appends the solids that may touch `area`. If it `mayRefuse`, it returns false for an area that is much work.
    virtual bool Gather(const Rect& area, bool mayRefuse, std::vector<Solid>& out) = 0;

private:
    class Slider;

    /// A motion up to this long has its solids gathered at once. A longer one goes in strides.
    static constexpr double ShortStride = 64;

    /// Makes m_solids hold all that touch `area`, unless Gather refuses.
    bool Cover(const Rect& area, bool mayRefuse = false);
    /// Its solid lasts until the next call.
    [[nodiscard]] Impact FindImpact(const Cast& cast);
    [[nodiscard]] static Hit MakeHit(const Impact& impact, Vector2D point);
    /// Cuts a motion down to a length at which a short stride still moves a double. One that is not finite is none.
    [[nodiscard]] static Vector2D ToUsableMotion(Vector2D motion);

    std::vector<Solid> m_solids;
    Rect m_covered = Rect::Empty();
};

}  // namespace rostrum
