module broken;
  assign = 2; // expect-error
endmodule
