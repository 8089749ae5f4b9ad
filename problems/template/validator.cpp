#include "../kit/validator.h"

#include "statement.h"

int main() { return kit::validator_main(read_board); }
