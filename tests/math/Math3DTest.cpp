// The 3D math against known values, and against GLM's left-handed, zero-to-one functions.
#include <rostrum/math.h>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "support/Space.h"

namespace rostrum::test {
namespace {

glm::dvec3 ToGlm(Vector3D v) { return {v.X, v.Y, v.Z}; }
glm::dquat ToGlm(Quaternion q) { return {q.W, q.X, q.Y, q.Z}; }

Matrix4x4 FromGlm(const glm::dmat4& columns) {
    Matrix4x4 m;
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < 4; ++column) m(row, column) = columns[column][row];
    return m;
}

glm::dmat4 AnyGlmMatrix(Random& random) {
    glm::dmat4 m;
    for (int i = 0; i < 16; ++i) m[i / 4][i % 4] = random.Between(-2, 2);
    return m;
}

TEST(Vector3D, RightCrossUpIsForward) {
    static_assert(Cross(Vector3D::s_basisVectorX, Vector3D::s_basisVectorY) == Vector3D::s_basisVectorZ);
    EXPECT_EQ(Cross({1, 2, 3}, {-4, 5, 6}), Vector3D(-3, -18, 13));
    EXPECT_EQ(Dot(Vector3D{1, 2, 3}, {-4, 5, 6}), 24);
}

TEST(Vector3D, LengthSurvivesHugeAndTinyComponents) {
    for (const double scale : {1.0, 1e200, 1e-200}) {
        EXPECT_DOUBLE_EQ((scale * Vector3D{2, 3, 6}).Length(), 7 * scale);
        EXPECT_TRUE(IsNear((scale * Vector3D{2, 3, 6}).Normalized(), Vector3D{2, 3, 6} / 7));
    }
    EXPECT_EQ(Vector3D{}.Normalized(), Vector3D::s_zeroVector);
}

TEST(Vector3D, AnglesComeBack) {
    const Vector3D direction = 5 * Vector3D::FromAngles(-130, 25);
    EXPECT_NEAR(direction.Yaw(), -130, 1e-12);
    EXPECT_NEAR(direction.Pitch(), 25, 1e-12);
}

TEST(Matrix4x4, LookAtHasTheKnownRows) {
    EXPECT_TRUE(
        IsNear(Matrix4x4::LookAt({3, 4, -5}, {1, 0, 2}), {{0.961523948, 0, 0.274721128, -1.510966203},
                                                          {-0.132290149, 0.876422240, 0.463015523, -0.793740896},
                                                          {-0.240771706, -0.481543412, 0.842700972, 6.861993626},
                                                          {0, 0, 0, 1}}));
}

TEST(Matrix4x4, LookAtTakesAPointAndLookToADirection) {
    const Vector3D eye{3, 4, -5}, target{100, 0, 200};
    EXPECT_TRUE(IsNear(Matrix4x4::LookAt(eye, target) * target, {0, 0, Distance(eye, target)}));
    EXPECT_TRUE(IsNear(Matrix4x4::LookTo(eye, target) * (eye + target), {0, 0, target.Length()}));
}

TEST(Matrix4x4, ProjectionsHaveTheKnownValues) {
    EXPECT_TRUE(IsNear(Matrix4x4::Perspective(45, 4.0 / 3, 1, 100) * Vector3D(1, 2, 10),
                       {0.181066017, 0.482842712, 0.909090909}));
    EXPECT_TRUE(IsNear(Matrix4x4::Perspective(60, 16.0 / 9, 0.1, 1000) * Vector3D(1, 2, 10),
                       {0.097427858, 0.346410162, 0.990099010}));
    EXPECT_TRUE(IsNear(Matrix4x4::Orthographic(16, 9, 1, 100) * Vector3D(2, 3, 10), {0.25, 0.666666667, 0.090909091}));
}

TEST(Matrix4x4, ViewsAndProjectionsAgreeWithGlm) {
    Random random(1);
    for (int i = 0; i < 500; ++i) {
        const Vector3D eye = AnyVector(random, 100), target = AnyVector(random, 100), up = AnyVector(random);
        ASSERT_TRUE(
            IsNear(Matrix4x4::LookAt(eye, target, up), FromGlm(glm::lookAtLH(ToGlm(eye), ToGlm(target), ToGlm(up)))));

        const double degrees = random.Between(5, 170), width = random.Between(1, 9), height = random.Between(1, 9);
        const double front = random.Between(0.01, 5), back = front + random.Between(1, 1000);
        ASSERT_TRUE(IsNear(Matrix4x4::Perspective(degrees, width / height, front, back),
                           FromGlm(glm::perspectiveLH_ZO(glm::radians(degrees), width / height, front, back))));
        ASSERT_TRUE(IsNear(Matrix4x4::Orthographic(width, height, front, back),
                           FromGlm(glm::orthoLH_ZO(-width / 2, width / 2, -height / 2, height / 2, front, back))));
    }
}

TEST(Matrix4x4, PlacementsAgreeWithGlm) {
    Random random(2);
    for (int i = 0; i < 500; ++i) {
        const Vector3D position = AnyVector(random, 100), axis = AnyVector(random, 3), scale = AnyVector(random, 4);
        const double degrees = random.Between(-720, 720);
        const glm::dmat4 moved = glm::translate(glm::dmat4(1), ToGlm(position));
        const Matrix4x4 expected =
            FromGlm(glm::scale(glm::rotate(moved, glm::radians(degrees), ToGlm(axis)), ToGlm(scale)));
        ASSERT_TRUE(IsNear(Matrix4x4::Placement(position, Quaternion::FromAxisAngle(axis, degrees), scale), expected));
        ASSERT_TRUE(IsNear(
            Matrix4x4::Translation(position) * Matrix4x4::Rotation(axis, degrees) * Matrix4x4::Scale(scale), expected));
    }
}

TEST(Matrix4x4, AlgebraAgreesWithGlm) {
    Random random(3);
    for (int i = 0; i < 500; ++i) {
        const glm::dmat4 a = AnyGlmMatrix(random), b = AnyGlmMatrix(random);
        ASSERT_TRUE(IsNear(FromGlm(a) * FromGlm(b), FromGlm(a * b)));
        ASSERT_EQ(FromGlm(a).Transposed(), FromGlm(glm::transpose(a)));
        ASSERT_NEAR(FromGlm(a).Determinant(), glm::determinant(a), 1e-12);
        ASSERT_TRUE(IsNear(FromGlm(a).Inverse().value(), FromGlm(glm::inverse(a)), 1e-7));
    }
}

TEST(Matrix4x4, FlatOrBrokenMatricesHaveNoInverse) {
    EXPECT_FALSE(Matrix4x4::Scale({1, 0, 1}).Inverse());
    EXPECT_FALSE(Matrix4x4::Translation({std::nan(""), 0, 0}).Inverse());
}

TEST(Matrix4x4, QuarterTurnsAreExactAndFollowTheLeftHand) {
    EXPECT_EQ(Matrix4x4::Rotation({0, 1, 0}, 90) * Vector3D(0, 0, 1), Vector3D(1, 0, 0));
    EXPECT_EQ(Matrix4x4::Rotation({1, 0, 0}, 90) * Vector3D(0, 0, 1), Vector3D(0, -1, 0));
    EXPECT_EQ(Matrix4x4::Rotation({0, 0, 1}, 30), Matrix4x4::FromPlane(Matrix3x3::Rotation(30)));
}

TEST(Basis, LookingAlongUpOrNowhereIsStillOrthonormal) {
    Random random(4);
    for (const Vector3D up : {Vector3D{0, 1, 0}, Vector3D{1, 0, 0}, Vector3D{0, 0, 1}, AnyVector(random), Vector3D{}})
        for (const Vector3D direction : {up, -3 * up, up + AnyVector(random, 1e-11), Vector3D{}}) {
            const Basis axes = Basis::LookingAlong(direction, up);
            EXPECT_TRUE(IsOrthonormal(axes));
            EXPECT_TRUE(IsNear(axes.Look * direction.Length(), direction));
        }
    EXPECT_EQ(Basis::LookingAlong({0, -1, 0}).Right, Vector3D(1, 0, 0));
}

TEST(Quaternion, AgreesWithGlm) {
    Random random(5);
    const auto toMatrix = [](const glm::dquat& q) { return FromGlm(glm::mat4_cast(q)); };
    for (int i = 0; i < 500; ++i) {
        const Quaternion a = AnyRotation(random), b = AnyRotation(random);
        const double t = random.Between(0, 1);
        ASSERT_TRUE(IsNear(Matrix4x4::Rotation(a * b), toMatrix(ToGlm(a) * ToGlm(b))));
        ASSERT_TRUE(IsNear(Matrix4x4::Rotation(a.Inverse()), toMatrix(glm::inverse(ToGlm(a)))));
        ASSERT_TRUE(IsNear(Matrix4x4::Rotation(Slerp(a, b, t)), toMatrix(glm::slerp(ToGlm(a), ToGlm(b), t))));

        const Vector3D direction = AnyVector(random).Normalized();
        ASSERT_TRUE(IsNear(Matrix4x4::Rotation(Quaternion::LookingAlong(direction)),
                           toMatrix(glm::quatLookAtLH(ToGlm(direction), glm::dvec3(0, 1, 0)))));
    }
}

TEST(Quaternion, ComesBackFromItsAxesEvenAtHalfATurn) {
    Random random(6);
    for (int i = 0; i < 200; ++i) {
        const Quaternion q = i % 2 ? AnyRotation(random) : Quaternion::FromAxisAngle(AnyVector(random), 180);
        ASSERT_NEAR(std::abs(Dot(Quaternion::FromBasis(q.ToBasis()).ToVector(), q.ToVector())), 1, 1e-14);
    }
}

TEST(Quaternion, YawTurnsRightPitchDownAndRollLiftsTheRightSide) {
    const Basis axes = Quaternion::FromYawPitchRoll(30, 20, 0).ToBasis();
    EXPECT_TRUE(IsNear(axes.Right, {0.866025404, 0, -0.5}));
    EXPECT_TRUE(IsNear(axes.Look, {0.469846310, -0.342020143, 0.813797681}));
    EXPECT_TRUE(IsNear(Quaternion::FromYawPitchRoll(30, 20, 90).ToBasis().Right, axes.Up));
}

TEST(Ray, HitsPlanesAheadOnly) {
    const Ray ray{{0, 4, 0}, Vector3D{0, -4, 3} / 5};
    EXPECT_TRUE(IsNear(ray.At(ray.HitPlane({}, {0, 2, 0}).value()), {0, 0, 3}));
    EXPECT_FALSE(ray.HitPlane({0, 5, 0}, {0, 1, 0}));
    EXPECT_FALSE(ray.HitPlane({1, 0, 0}, {1, 0, 0}));
}

TEST(Ray, HitsBoxes) {
    const Box box{{-1, -1, 4}, {1, 1, 6}};
    EXPECT_EQ(Ray{}.HitBox(box), 4);
    EXPECT_EQ((Ray{{0, 0, 5}, {1, 0, 0}}.HitBox(box)), 0);
    EXPECT_EQ((Ray{{5, 0, 9}, {-1, 0, -1}}.HitBox(box)), 4);
    EXPECT_FALSE((Ray{{0, 0, 7}, {0, 0, 1}}.HitBox(box)));
    EXPECT_FALSE((Ray{{2, 0, 0}, {0, 0, 1}}.HitBox(box)));
    EXPECT_FALSE(Ray{}.HitBox(Box::Empty()));
}

TEST(Box, TransformedHoldsEveryCorner) {
    const Box turned = Box{{0, 0, 0}, {1, 2, 3}}.Transformed(Matrix4x4::Rotation({0, 1, 0}, 90));
    EXPECT_EQ(turned, (Box{{0, 0, -1}, {3, 2, 0}}));
    EXPECT_TRUE(Box::Empty().Transformed({}).IsEmpty());
}

}  // namespace
}  // namespace rostrum::test
