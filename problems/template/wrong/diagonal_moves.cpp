// Moves diagonally too.
#include <iostream>

int main() {
  int n = 0, m = 0;
  std::cin >> n >> m;
  std::cout << (n > m ? n : m) - 1 << '\n';
}
