module clean;
endmodule
