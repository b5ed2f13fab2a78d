#include "files/obj/Triangulate.h"

#include <algorithm>

namespace rostrum {

Vector3D GetPolygonNormal(std::span<const Vector3D> corners) {
    Vector3D sum;
    for (std::size_t i = 2; i < corners.size(); ++i) sum += Cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return sum / 2;
}

// An ear is a corner that bulges outwards and whose triangle holds no other corner. Every polygon has one, and cutting
// it off leaves a smaller polygon. Only dents can lie inside such a triangle, so only they are looked for.
// A cut changes the triangles of its two neighbours alone, so any other corner that was no ear is not tried again.
void Triangulate(std::span<const Vector3D> corners, std::vector<std::uint32_t>& triangles) {
    triangles.assign({0, 1, 2});
    if (corners.size() == 3) return;
    triangles.clear();

    const auto count = static_cast<std::uint32_t>(corners.size());
    const Vector3D normal = GetPolygonNormal(corners);
    const auto turn = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return Dot(Cross(corners[b] - corners[a], corners[c] - corners[a]), normal);
    };
    std::vector<std::uint32_t> next(count), dents;
    for (std::uint32_t i = 0; i < count; ++i) {
        next[i] = (i + 1) % count;
        if (turn((i + count - 1) % count, i, next[i]) < 0) dents.push_back(i);
    }

    std::vector<bool> untried(count, true);
    std::uint32_t a = 0, misses = 0;
    for (std::uint32_t left = count; left >= 3;) {
        const std::uint32_t b = next[a], c = next[b];
        const auto isInside = [&](std::uint32_t dent) {
            const Vector3D point = corners[dent];
            return turn(a, b, dent) >= 0 && turn(b, c, dent) >= 0 && turn(c, a, dent) >= 0 && point != corners[a] &&
                   point != corners[b] && point != corners[c];
        };
        // A whole round with no ear means that the polygon crosses itself. Any cut is then as good as another.
        const bool hopeless = misses >= left;
        if (hopeless || (untried[b] && turn(a, b, c) >= 0 && std::ranges::none_of(dents, isInside))) {
            triangles.insert(triangles.end(), {a, b, c});
            next[a] = c;
            untried[a] = untried[c] = true;
            std::erase(dents, b);
            --left;
            if (!hopeless) misses = 0;
            if (!dents.empty()) a = c;
        } else {
            untried[b] = false;
            a = b;
            ++misses;
        }
    }
}

}  // namespace rostrum
