#include <rostrum/scene/MeshRenderer.h>

#include "scene/SceneState.h"

namespace rostrum {
namespace {

// The ray's line goes through the triangle exactly when it passes all three edges on the same hand. Two triangles work
// out their shared edge from the same numbers, so no ray slips between them.
std::optional<double> GetDistanceToTriangle(const Ray& ray, Vector3D a, Vector3D b, Vector3D c) {
    const auto getHand = [&](Vector3D from, Vector3D to) {
        return Dot(ray.Direction, Cross(from - ray.Origin, to - ray.Origin));
    };
    const auto [least, most] = std::minmax({getHand(a, b), getHand(b, c), getHand(c, a)});
    if (least < 0 && most > 0) return std::nullopt;
    return ray.HitPlane(a, Cross(b - a, c - a));
}

}  // namespace

void MeshRenderer::Join() { GetState().Meshes.push_back(this); }

// The ray goes into the mesh's space. Its direction is scaled with it, so distances along it stay the same.
std::optional<double> MeshRenderer::GetHitDistance(const Ray& ray) const {
    const auto localFromWorld = GetOwner().GetWorldMatrix().Inverse();
    if (!localFromWorld) return std::nullopt;
    const Ray local{*localFromWorld * ray.Origin, localFromWorld->TransformDirection(ray.Direction)};
    if (!local.HitBox(Model.GetBounds())) return std::nullopt;

    std::optional<double> nearest;
    for (const MeshPart& part : Model.GetParts())
        for (std::size_t i = 0; i < part.Indices.size(); i += 3) {
            const auto corner = [&](std::size_t n) { return part.Vertices[part.Indices[i + n]].Position; };
            const auto distance = GetDistanceToTriangle(local, corner(0), corner(1), corner(2));
            if (distance && (!nearest || *distance < *nearest)) nearest = distance;
        }
    return nearest;
}

}  // namespace rostrum
