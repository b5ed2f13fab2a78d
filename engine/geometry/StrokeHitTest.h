#pragma once

#include "geometry/Outliner.h"

namespace rostrum {

/// Tells whether a stroke covers a point, with its caps, joins and dashes. It outlines the stroke as drawing does, but
/// only round that point. It is working memory.
class StrokeHitTest {
public:
    /// `screenFromLocal` gives the size of a stroke in screen units. Only its axes count.
    [[nodiscard]] bool Covers(const Path& path, const Stroke& stroke, Vector2D point, const Matrix3x3& screenFromLocal);

    /// An empty path that keeps its memory.
    [[nodiscard]] Path& GetScratchPath() {
        m_scratchPath.Clear();
        return m_scratchPath;
    }

private:
    PathStore m_store;
    Outliner m_outliner;
    Path m_scratchPath;
};

}  // namespace rostrum
