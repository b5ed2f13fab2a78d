// What an OBJ file says, checked and turned left-handed, before it becomes a Mesh.
#pragma once

#include <rostrum/mesh/Mesh.h>

#include "files/obj/ObjMaterials.h"

namespace rostrum {

/// Places in the model's lists. Each list starts with a blank entry, so they count from 1 and 0 means none.
struct ObjCorner {
    std::uint32_t Position = 0;
    std::uint32_t TexCoord = 0;
    std::uint32_t Normal = 0;
};

struct ObjFace {
    std::uint32_t FirstCorner = 0;
    std::uint32_t CornerCount = 0;
    std::uint32_t Material = 0;
    std::uint32_t SmoothingGroup = 0;  ///< Faces of one group are shaded as one surface. 0 is flat.
    Vector3D Normal;                   ///< As long as the face is large.
};

struct ObjModel {
    std::vector<Vector3D> Positions{1};
    std::vector<Color> Tints;  ///< One for each position.
    std::vector<Vector2D> TexCoords{1};
    std::vector<Vector3D> Normals{1};
    std::vector<ObjMaterial> Materials;

    std::vector<ObjCorner> Corners;
    std::vector<ObjFace> Faces;

    [[nodiscard]] std::span<const ObjCorner> GetCorners(const ObjFace& face) const {
        return std::span(Corners).subspan(face.FirstCorner, face.CornerCount);
    }
    /// Replaces `outline` by the places of the face's corners.
    void GetOutline(const ObjFace& face, std::vector<Vector3D>& outline) const {
        outline.clear();
        for (const ObjCorner& corner : GetCorners(face)) outline.push_back(Positions[corner.Position]);
    }
};

[[nodiscard]] ObjModel ParseObj(const std::filesystem::path& file, const ReadOptions& options);

}  // namespace rostrum
