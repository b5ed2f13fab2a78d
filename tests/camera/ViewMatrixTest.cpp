// The view matrix against inverses that are worked out the long way.
#include <rostrum/camera/Camera2D.h>

#include "support/Cameras.h"
#include "support/Random.h"
#include "support/ToEigen.h"

namespace rostrum::test {
namespace {

using ViewFunction = Matrix3x3 (*)(const Camera2D&);

Matrix3x3 GetOurView(const Camera2D& camera) { return camera.GetViewMatrix(); }

/// The widely copied mistake: the translation is turned by the rotation, not by its transpose.
Matrix3x3 GetViewWithSignBug(const Camera2D& camera) {
    Matrix3x3 view = camera.GetViewMatrix();
    const Vector2D wrong = -camera.GetZoomRatio() * camera.GetPosition().Rotated(camera.GetRotation());
    view(0, 2) = wrong.X;
    view(1, 2) = wrong.Y;
    return view;
}

/// Of 1,000 seeded cameras, how many have a view that is not the inverse of their placement. The two parts of the
/// matrix are compared apart, or a large translation would hide an error in the rotation.
int CountWrongViews(ViewFunction getView, double reach, double maxDegrees) {
    Random random(4);
    int wrong = 0;
    for (int i = 0; i < 1000; ++i) {
        const Vector2D position = random.Inside(Rect{}.Grown(reach * std::pow(10, random.Between(-6, 0))));
        const double degrees = random.Between(-maxDegrees, maxDegrees), zoom = std::pow(10, random.Between(-6, 6));
        const Camera2D camera(position, degrees, zoom);
        const Eigen::Affine2d placement = Eigen::Translation2d(position.X, position.Y) *
                                          Eigen::Rotation2Dd(degrees * std::numbers::pi / 180) *
                                          Eigen::Scaling(1 / zoom);
        const auto agree = [](const Eigen::Matrix3d& a, const Eigen::Matrix3d& b) {
            return a.leftCols<2>().isApprox(b.leftCols<2>(), 1e-12) && a.col(2).isApprox(b.col(2), 1e-12);
        };
        const Eigen::Matrix3d view = ToEigen(getView(camera));
        wrong += !agree(ToEigen(camera.GetModelMatrix()), placement.matrix()) ||
                 !agree(view, placement.matrix().inverse()) ||
                 !agree(view, ToEigen(camera.GetModelMatrix().Inverse().value()));
    }
    return wrong;
}

}  // namespace

TEST(ViewMatrix, InvertsThePlacement) { EXPECT_EQ(CountWrongViews(GetOurView, 1e6, 720), 0); }

TEST(ViewMatrix, ThatCheckCatchesTheSignBug) {
    EXPECT_EQ(CountWrongViews(GetViewWithSignBug, 1e6, 720), 1000);
    EXPECT_EQ(CountWrongViews(GetViewWithSignBug, 1e6, 0), 0) << "it hides from a camera that only pans";
    EXPECT_EQ(CountWrongViews(GetViewWithSignBug, 0, 720), 0) << "and from one that only turns";
    EXPECT_TRUE(IsNear(GetViewWithSignBug(Camera2D({100, 50}, 30, 2)).GetOrigin(), {-123.205, -186.603}, 1e-3));
}

TEST(ViewMatrix, HasTheKnownValues) {
    const struct {
        Camera2D Camera;
        Matrix3x3 View;
        Vector2D Point;
    } rows[] = {
        {Camera2D({100, 50}, 90, 1), {{0, 1, -50}, {-1, 0, 100}, {0, 0, 1}}, {20, -10}},
        {Camera2D({100, 50}, 30, 2),
         {{1.732050808, 1, -223.205080757}, {-1, 1.732050808, 13.397459622}, {0, 0, 1}},
         {37.320508076, 24.641016151}},
        {Camera2D({-3.5, 7.25}, -135, 0.25),
         {{-0.176776695, -0.176776695, 0.662912607}, {0.176776695, -0.176776695, 1.900349474}, {0, 0, 1}},
         {-31.156892546, 8.971417286}},
    };
    for (const auto& [camera, view, point] : rows) {
        EXPECT_LT((ToEigen(camera.GetViewMatrix()) - ToEigen(view)).cwiseAbs().maxCoeff(), 1e-9);
        EXPECT_TRUE(IsNear(camera.GetViewMatrix() * Vector2D(110, 70), point, 1e-9));
    }
    EXPECT_EQ(rows[0].Camera.GetViewMatrix(), rows[0].View) << "a quarter turn is exact";
}

}  // namespace rostrum::test
