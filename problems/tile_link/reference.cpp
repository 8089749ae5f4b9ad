// The textbook solution. Its search is in reference.h.
#include "reference.h"

int main() { answer_every_query(can_link); }
