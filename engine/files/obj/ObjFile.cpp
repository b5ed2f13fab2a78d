#include <rostrum/mesh/ObjFile.h>

#include <bit>
#include <numeric>
#include <unordered_map>

#include "files/obj/ObjModel.h"
#include "files/obj/Triangulate.h"

namespace rostrum {
namespace {

/// Works out the normals that a file leaves out: smooth across gentle edges, and sharp at creases.
class NormalFinder {
public:
    explicit NormalFinder(const ObjModel& model) : m_starts(model.Positions.size() + 1), m_faces(model.Corners.size()) {
        for (const ObjCorner& corner : model.Corners) ++m_starts[corner.Position];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (const ObjFace& face : model.Faces)
            for (const ObjCorner& corner : model.GetCorners(face)) m_faces[--m_starts[corner.Position]] = &face;
    }

    /// The mean, by area, of the faces round `position` that make one surface with `face`.
    [[nodiscard]] Vector3D Find(const ObjFace& face, std::uint32_t position) const {
        const auto around = std::span(m_faces).subspan(m_starts[position], m_starts[position + 1] - m_starts[position]);
        const Vector3D own = face.Normal.Normalized();
        if (face.SmoothingGroup == 0 || around.size() > MaxSmoothFaces) return own;
        Vector3D sum;
        for (const ObjFace* other : around)
            if (other->SmoothingGroup == face.SmoothingGroup &&
                Dot(own, other->Normal) >= CreaseCosine * other->Normal.Length())
                sum += other->Normal;
        return sum.Normalized();
    }

private:
    static constexpr double CreaseCosine = 0.49;  ///< Just over 60 degrees.
    /// More meet only at a pole, in slivers that may as well be flat.
    static constexpr std::size_t MaxSmoothFaces = 64;

    std::vector<std::uint32_t> m_starts;  ///< Where each position's faces start in m_faces.
    std::vector<const ObjFace*> m_faces;
};

/// OBJ indexes places, texture coordinates and normals apart. Corners that agree in all of them share a vertex.
struct ObjVertexKey {
    std::uint32_t Material;
    std::uint32_t Position;
    Vector2D TexCoord;
    Vector3D Normal;

    friend bool operator==(const ObjVertexKey&, const ObjVertexKey&) = default;
};

struct ObjVertexHash {
    std::size_t operator()(const ObjVertexKey& key) const noexcept {
        std::uint64_t hash = std::uint64_t{key.Material} << 32 | key.Position;
        for (const double number : {key.TexCoord.X, key.TexCoord.Y, key.Normal.X, key.Normal.Y, key.Normal.Z})
            hash = std::rotl(hash, 21) * 0x9E3779B97F4A7C15 + std::bit_cast<std::uint64_t>(number + 0);  // not -0
        return static_cast<std::size_t>(hash);
    }
};

/// OBJ's texture coordinates start at the picture's bottom left.
Vector2D ToTexCoord(Vector2D uv, const ObjMaterial& material) {
    return {uv.X * material.TexScale.X + material.TexOffset.X, 1 - (uv.Y * material.TexScale.Y + material.TexOffset.Y)};
}

}  // namespace

Mesh ReadObj(const std::filesystem::path& file, std::vector<std::string>* warnings) {
    return ReadObj(file, {.Warnings = warnings});
}

Mesh ReadObj(const std::filesystem::path& file, std::vector<std::string>* warnings,
             std::vector<std::filesystem::path>& outFiles) {
    return ReadObj(file, {.Warnings = warnings, .Files = &outFiles});
}

Mesh ReadObj(const std::filesystem::path& file, const ReadOptions& options) {
    std::vector<std::filesystem::path> oldFiles;  // kept to the end, since `file` may be one of them
    if (options.Files != nullptr) oldFiles.swap(*options.Files);
    const ObjModel model = ParseObj(file, options);
    const NormalFinder normals(model);
    std::vector<MeshPart> parts;
    parts.reserve(model.Materials.size());
    for (const ObjMaterial& material : model.Materials)
        parts.push_back({.Tint = material.Tint, .Picture = material.Picture});

    std::unordered_map<ObjVertexKey, std::uint32_t, ObjVertexHash> known(model.Positions.size());
    std::vector<Vector3D> outline;
    std::vector<std::uint32_t> vertices, triangles;
    for (const ObjFace& face : model.Faces) {
        MeshPart& part = parts[face.Material];
        vertices.clear();
        for (const ObjCorner& corner : model.GetCorners(face)) {
            const ObjVertexKey key{face.Material, corner.Position,
                                   ToTexCoord(model.TexCoords[corner.TexCoord], model.Materials[face.Material]),
                                   corner.Normal ? model.Normals[corner.Normal] : normals.Find(face, corner.Position)};
            const auto [found, isNew] = known.try_emplace(key, static_cast<std::uint32_t>(part.Vertices.size()));
            if (isNew)
                part.Vertices.push_back(
                    {model.Positions[key.Position], key.Normal, key.TexCoord, model.Tints[key.Position]});
            vertices.push_back(found->second);
        }
        model.GetOutline(face, outline);
        Triangulate(outline, triangles);
        for (const std::uint32_t corner : triangles) part.Indices.push_back(vertices[corner]);
    }
    std::erase_if(parts, [](const MeshPart& part) { return part.Indices.empty(); });
    return Mesh(std::move(parts));
}

}  // namespace rostrum
