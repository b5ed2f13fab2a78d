#pragma once

#include <rostrum/mesh/Mesh.h>

#include "canvas/TriangleDraws.h"

namespace rostrum {

struct MeshData {
    /// Parts are cut into pieces of a few thousand triangles, which are culled, and shared between threads, one by one.
    struct Piece {
        TriangleSet Triangles;
        std::size_t Part;
    };

    std::vector<MeshPart> Parts;
    std::vector<Piece> Pieces;
    Box Bounds = Box::Empty();
    std::size_t TriangleCount = 0;
};

}  // namespace rostrum
