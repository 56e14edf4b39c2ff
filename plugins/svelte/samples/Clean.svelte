<p>Four</p>
