// The parts of a batch that let others show through. Their triangles are sorted together, and recorded in that order.
#pragma once

#include <rostrum/mesh/MeshBatch.h>

#include <mutex>

#include "canvas/Triangles.h"
#include "mesh/DepthSorter.h"

namespace rostrum {

struct TranslucentPart {
    const MeshPart* Part;
    const MeshOptions* Options;
    const Texture* Picture;  ///< Null for a wireframe.
    TriangleDraw Draw;       ///< As for its fronts. The set is not used.
    std::size_t Number = 0;
};

/// Working memory that a batch keeps between frames.
class TranslucentParts {
public:
    /// Hold this from Clear to Record, since a batch and its copies may be drawn on several threads.
    std::mutex InUse;

    void Clear() { m_parts.clear(); }
    void Add(TranslucentPart part);
    void Record(TriangleRecorder& recorder, const Rect& pixels);

private:
    struct Edge {
        const MeshVertex* From;
        const MeshVertex* To;
        bool Back;
    };

    void AddToSorter(const TranslucentPart& part, std::uint32_t layer);
    void RecordSorted(TriangleRecorder& recorder);
    void RecordWireframe(TriangleRecorder& recorder, const TranslucentPart& part);

    std::vector<TranslucentPart> m_parts;
    DepthSorter m_sorter;
    std::vector<MeshVertex> m_vertices;  ///< By the sorter's numbers, each in its own model's space.
    std::vector<bool> m_drawn;           ///< By the sorter's triangle numbers, which run from far parts to near.
    std::vector<Edge> m_edges;
};

}  // namespace rostrum
