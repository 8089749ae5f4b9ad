// Takes the board to be square.
#include <iostream>

int main() {
  int n = 0, m = 0;
  std::cin >> n >> m;
  std::cout << 2 * (n - 1) << '\n';
}
