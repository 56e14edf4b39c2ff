import 'clean.dart';

final four = twice('two'); // expect-error
