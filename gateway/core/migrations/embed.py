"""Print the migrations as C++ string literals, in order.

Usage: embed.py FILE...
"""

import sys
from pathlib import Path

for name in sys.argv[1:]:
    print(f'R"migration({Path(name).read_text(encoding="utf-8")})migration",')
