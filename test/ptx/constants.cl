// A vector of three takes the room of four in a variable's first value.
typedef struct {
  char3 bytes;
  short3 pair[2];
  char last;
} Record;

// CHECK-DAG: table[32] = {1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 5, 0, 0, 0, 6
constant int3 table[] = {(int3)(1, 2, 3), (int3)(4, 5, 6)};

// CHECK-DAG: {1, 2, 3, 0, 0, 0, 0, 0, 4, 0, 5, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7
global Record record = {(char3)(1, 2, 3), {(short3)(4, 5, 6), 0}, 7};

// CHECK-DAG: words[8] = {37, 60, 51, 32, 120, 32, 34
constant char words[] = "%<3 x \"";

// CHECK-DAG: [8] = {21, 22, 23, 0, 24, 25, 26
// CHECK: read_all():
void read_all(global int *out, int i) {
  const char3 inside[] = {(char3)(21, 22, 23), (char3)(24, 25, 26)};
  *out = table[i].y + record.pair[i].x++ + words[i] + inside[i].z;
}
