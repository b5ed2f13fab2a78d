// Vector2D, Matrix3x3 and Rect.
#include <rostrum/math/Rect.h>

#include "support/Random.h"
#include "support/Support.h"
#include "support/ToEigen.h"

namespace rostrum::test {
namespace {

constexpr double NotANumber = std::numeric_limits<double>::quiet_NaN();

Matrix3x3 AnyMatrix3x3(Random& random) {
    Matrix3x3 m;
    for (std::size_t i = 0; i < 9; ++i) m(i / 3, i % 3) = random.Between(-10, 10);
    return m;
}

}  // namespace

TEST(Vector2D, ArithmeticWorksAtCompileTime) {
    constexpr Vector2D v(3, 4);
    static_assert(v + Vector2D::s_basisVectorX == Vector2D(4, 4) && v - Vector2D::s_basisVectorY == Vector2D(3, 3));
    static_assert(2 * v == Vector2D(6, 8) && v / 2 == Vector2D(1.5, 2) && v + -v == Vector2D::s_zeroVector);
    static_assert(Dot(v, {2, -1}) == 2 && Cross(v, {2, -1}) == -11 && v.Perpendicular() == Vector2D(-4, 3));
    Vector2D sum = v;
    ((sum += v) -= {1, 1}) *= 4;
    EXPECT_EQ(sum /= 2, Vector2D(10, 14));
}

TEST(Vector2D, LengthNeitherOverflowsNorVanishes) {
    for (const double scale : {1.0, 0x1p600, 0x1p-600}) {
        EXPECT_EQ((scale * Vector2D(3, 4)).Length(), 5 * scale);
        EXPECT_EQ((scale * Vector2D(3, 4)).Normalized(), Vector2D(0.6, 0.8));
    }
    EXPECT_EQ(Vector2D().Normalized(), Vector2D());
    EXPECT_EQ(Distance(Vector2D(1, 1), Vector2D(4, 5)), 5);
    EXPECT_FALSE(Vector2D(0, NotANumber).IsFinite() || Vector2D(-MM::Infinity, 0).IsFinite());
}

TEST(Vector2D, AnglesRunCounterClockwise) {
    EXPECT_EQ(Vector2D(3, 4).Rotated(90), Vector2D(-4, 3));
    EXPECT_EQ(Vector2D(0, -2).Angle(), -90);
    EXPECT_EQ(Vector2D().Angle(), 0);
    for (int degrees = -179; degrees < 180; ++degrees)
        ASSERT_NEAR(Vector2D::FromAngle(degrees).Angle(), degrees, 1e-12);
}

TEST(Matrix3x3, IsWrittenByRowsAndActsOnColumns) {
    constexpr Matrix3x3 m{{1, 0, 5}, {0, 1, 7}, {0, 0, 1}};
    static_assert(m == Matrix3x3::Translation({5, 7}) && m(0, 2) == 5 && m.Transposed()(2, 0) == 5);
    static_assert(m * Vector2D(1, 1) == Vector2D(6, 8) && m.TransformDirection({1, 1}) == Vector2D(1, 1));
    static_assert(*m.Inverse() == Matrix3x3::Translation({-5, -7}));
    EXPECT_EQ(m * Matrix3x3::Scale(2) * Vector2D(1, 1), Vector2D(7, 9)) << "the right-hand factor acts first";
    EXPECT_EQ(Matrix3x3::Rotation(90), (Matrix3x3{{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}));
}

TEST(Matrix3x3, AlgebraAgreesWithEigen) {
    Random random(2);
    for (int i = 0; i < 500; ++i) {
        const Matrix3x3 a = AnyMatrix3x3(random), b = AnyMatrix3x3(random);
        ASSERT_TRUE(ToEigen(a * b).isApprox(ToEigen(a) * ToEigen(b), 1e-14));
        ASSERT_NEAR(a.Determinant(), ToEigen(a).determinant(), 1e-11);
        ASSERT_TRUE(ToEigen(a.Inverse().value()).isApprox(ToEigen(a).inverse(), 1e-10));
    }
}

TEST(Matrix3x3, PlacementScalesThenTurnsThenMoves) {
    Random random(3);
    for (int i = 0; i < 500; ++i) {
        const Vector2D place = random.Inside(Rect{}.Grown(100)), scale = random.Inside(Rect{}.Grown(3));
        const double degrees = random.Between(-720, 720);
        const Eigen::Affine2d expected = Eigen::Translation2d(place.X, place.Y) *
                                         Eigen::Rotation2Dd(degrees * std::numbers::pi / 180) *
                                         Eigen::Scaling(scale.X, scale.Y);
        ASSERT_TRUE(ToEigen(Matrix3x3::Placement(place, degrees, scale)).isApprox(expected.matrix(), 1e-13));
    }
}

TEST(Matrix3x3, HasNoInverseWhenItFlattensOrIsNotFinite) {
    EXPECT_FALSE(Matrix3x3::Scale({1, 0}).Inverse());
    EXPECT_FALSE((Matrix3x3{{1, 2, 3}, {2, 4, 6}, {0, 0, 1}}.Inverse()));
    EXPECT_FALSE(Matrix3x3::Translation({NotANumber, 0}).Inverse());
    EXPECT_TRUE(Matrix3x3::Scale(1e-9).Inverse()) << "small is not singular";
}

TEST(Rect, IncludesItsEdges) {
    constexpr Rect rect = Rect::FromCorners({4, 1}, {0, 3});
    static_assert(rect == Rect::FromCentre({2, 2}, {4, 2}) && rect.GetCorners()[1] == Vector2D(4, 1));
    EXPECT_TRUE(rect.Contains(Vector2D(4, 3)));
    EXPECT_FALSE(rect.Contains(Vector2D(4.01, 3)));
    EXPECT_TRUE(rect.Overlaps({{4, 3}, {9, 9}}));
    EXPECT_FALSE(rect.Overlaps({{0, 3.01}, {9, 9}}));
    EXPECT_EQ(rect.Intersection({{3, 0}, {9, 2}}), (Rect{{3, 1}, {4, 2}}));
    EXPECT_EQ(rect.Including(Vector2D(-1, 5)).Grown(1), (Rect{{-2, 0}, {5, 6}}));
}

TEST(Rect, FromACornerReachesEitherWay) {
    EXPECT_EQ(Rect::FromCorner({1, 2}, {30, 40}), (Rect{{1, 2}, {31, 42}}));
    EXPECT_EQ(Rect::FromCorner({1, 2}, {30, -40}), (Rect{{1, -38}, {31, 2}}));
}

TEST(Rect, AnEmptyOneHoldsAndTouchesNothing) {
    constexpr Rect unit{{0, 0}, {1, 1}}, everything = Rect{}.Grown(MM::Infinity);
    for (const Rect& empty :
         {Rect::Empty(), unit.Intersection({{2, 0}, {3, 1}}), unit.Grown(-0.75), Rect{{0, 0}, {NotANumber, 1}}}) {
        EXPECT_TRUE(empty.IsEmpty());
        EXPECT_FALSE(empty.Contains(Vector2D(0.5, 0.5)));
        EXPECT_FALSE(empty.Overlaps(everything) || everything.Overlaps(empty));
        EXPECT_FALSE(empty.Overlaps(unit.Grown(5)) || unit.Grown(5).Overlaps(empty));
        EXPECT_TRUE(empty.Transformed(Matrix3x3::Rotation(30)).IsEmpty());
    }
    EXPECT_EQ(Rect::Empty().Including(unit), unit);
    EXPECT_FALSE(Rect{}.IsEmpty());
}

TEST(Rect, TransformedIsTheBoxRoundTheCorners) {
    const Rect turned = Rect::FromCentre({}, {2, 2}).Transformed(Matrix3x3::Placement({10, 0}, 45));
    EXPECT_TRUE(IsNear(turned.Min, {10 - std::numbers::sqrt2, -std::numbers::sqrt2}, 1e-14));
    EXPECT_TRUE(IsNear(turned.Max, {10 + std::numbers::sqrt2, std::numbers::sqrt2}, 1e-14));
}

}  // namespace rostrum::test
