#include <rostrum/image/ImageFile.h>
#include <rostrum/mesh/ObjFile.h>

#include "scenes/Scenes.h"

namespace rostrum::bench {

Workload MakeHerd(Random& random, int rows) {
    Herd herd{.Model = ReadObj(FindData("meshes/spot/spot_triangulated.obj")).GetParts()[0],
              .Skin = std::make_shared<Image>(ReadImage(FindData("meshes/spot/spot_texture.png")))};
    const double spacing = 16.0 / rows, middle = (rows - 1) / 2.0;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < rows; ++column)
            herd.Placements.push_back(Matrix4x4::Translation(spacing * Vector3D{column - middle, 0, row - middle}) *
                                      Matrix4x4::Rotation({0, 1, 0}, random.Between(0, 360)) *
                                      Matrix4x4::Scale(spacing / 1.6));
    return {{std::move(herd)}};
}

}  // namespace rostrum::bench
