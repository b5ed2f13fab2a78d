#pragma once

#include "View.h"

namespace rostrum::viewer {

/// Sets a view's camera from the options and their first --view. `mayWait` lets it read maps to get the frame right.
/// Throws an Error for a name that nothing has.
void AimAtStart(View& view, const Options& options, const Viewport& viewport, bool mayWait);

/// The camera's way through the options' views. It flies from each to the next in the same time, and eases into each.
class Tour {
public:
    /// Aims `view` at the start. Throws an Error for a name that nothing has.
    Tour(View& view, const Options& options, const Viewport& viewport);

    /// The first frame shows the first view, and the last frame the last. But a tour that ends where it began leaves
    /// out that frame, so that it can be played in a loop.
    void Aim(int frame, int frameCount) const;

private:
    View& m_view;
    Viewport m_viewport;
    std::vector<Camera2D> m_stops;
};

}  // namespace rostrum::viewer
