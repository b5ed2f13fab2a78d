// The way into the draw list for triangles, be they Canvas::DrawTriangles' or a mesh's.
#pragma once

#include <rostrum/render/Canvas.h>

#include <optional>

#include "canvas/TriangleDraws.h"

namespace rostrum {

/// Records one command of triangles, which share a depth buffer. No other call may draw on the canvas while it is used.
class TriangleRecorder {
public:
    /// Starts a command for triangles that lie within `pixels`. Returns nothing if those are out of sight.
    [[nodiscard]] static std::optional<TriangleRecorder> Start(Canvas& canvas, const Rect& pixels, TriangleSpace space);

    /// An empty set to fill and draw, which lasts until the canvas is cleared.
    [[nodiscard]] TriangleSet& MakeSet();
    /// Keeps the owner of other sets alive until the canvas is cleared.
    void KeepAlive(const std::shared_ptr<const void>& owner);

    /// Adds a draw, covered with `texture` unless that is empty.
    void Add(TriangleDraw draw, const Texture& texture, Filter filter, Extend beyond);

private:
    explicit TriangleRecorder(Recorder& recorder) : m_recorder(&recorder) {}

    Recorder* m_recorder;
};

}  // namespace rostrum
