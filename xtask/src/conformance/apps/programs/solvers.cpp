// Prints, for numerics.py, what ViennaCL computes with its memory on the `host` or in `opencl`.

#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include <viennacl/compressed_matrix.hpp>
#include <viennacl/linalg/bicgstab.hpp>
#include <viennacl/linalg/cg.hpp>
#include <viennacl/linalg/direct_solve.hpp>
#include <viennacl/linalg/gmres.hpp>
#include <viennacl/linalg/jacobi_precond.hpp>
#include <viennacl/linalg/lu.hpp>
#include <viennacl/matrix.hpp>

namespace algebra = viennacl::linalg;
using Vector = viennacl::vector<double>;
using Sparse = viennacl::compressed_matrix<double>;

static void print(const char *name, const Vector &vector) {
    std::vector<double> values(vector.size());
    viennacl::copy(vector, values);
    std::printf("%s", name);
    for (double value : values) std::printf(" %.17g", value);
    std::printf("\n");
}

static void solve_sparse(viennacl::context where) {
    const unsigned size = 4096, band = 64;
    std::vector<std::map<unsigned, double>> rows(size);
    std::vector<double> values(size);
    for (unsigned i = 0; i < size; i++) {
        rows[i][i] = 6 + i % 3;
        values[i] = std::sin(i);
        for (unsigned step : {1u, band})
            if (i + step < size) rows[i][i + step] = rows[i + step][i] = -1;
    }
    Sparse matrix(where);
    Vector right(size, where);
    viennacl::copy(rows, matrix);
    viennacl::copy(values, right);
    print("product", algebra::prod(matrix, right));
    print("cg", algebra::solve(matrix, right, algebra::cg_tag()));
    print("bicgstab", algebra::solve(matrix, right, algebra::bicgstab_tag()));
    print("gmres", algebra::solve(matrix, right, algebra::gmres_tag()));
    algebra::jacobi_precond<Sparse> jacobi(matrix, algebra::jacobi_tag());
    print("jacobi", algebra::solve(matrix, right, algebra::cg_tag(), jacobi));
}

static void solve_dense(viennacl::context where) {
    const unsigned size = 96;
    std::vector<std::vector<double>> rows(size, std::vector<double>(size));
    for (unsigned i = 0; i < size; i++)
        for (unsigned j = 0; j < size; j++) rows[i][j] = std::cos(i * j + i) + (i == j) * size;
    viennacl::matrix<double> matrix(size, size, where);
    Vector right(size, where);
    viennacl::copy(rows, matrix);
    viennacl::copy(rows[1], right);
    viennacl::matrix<double> square = algebra::prod(matrix, viennacl::trans(matrix));
    print("square", algebra::prod(square, right));
    algebra::lu_factorize(matrix);
    algebra::lu_substitute(matrix, right);
    print("lu", right);
}

int main(int, char **arguments) {
    bool on_host = std::string(arguments[1]) == "host";
    viennacl::context where = on_host ? viennacl::context(viennacl::MAIN_MEMORY) : viennacl::ocl::current_context();
    solve_sparse(where);
    solve_dense(where);
}
