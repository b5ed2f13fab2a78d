#pragma once

#include <rostrum/mesh/Mesh.h>

namespace rostrum {

struct MeshData {
    std::vector<MeshPart> Parts;
    Box Bounds = Box::Empty();
    std::size_t TriangleCount = 0;
};

}  // namespace rostrum
